import { type ReactNode, useRef } from 'react';
import { Button, type ButtonProps } from '../ui/button.tsx';

interface Props extends Omit<ButtonProps, 'onClick'> {
  readonly onFiles: (files: File[]) => void;
  readonly accept?: string;
  readonly multiple?: boolean;
  /** Opens a phone's camera in place of its files. */
  readonly camera?: boolean;
}

/** A button that opens the file picker. */
export function FileButton({ onFiles, accept, multiple, camera, ...props }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button variant="outline" size="sm" onClick={() => input.current?.click()} {...props} />
      <input
        ref={input}
        type="file"
        hidden
        accept={camera ? 'image/*' : accept}
        capture={camera ? 'environment' : undefined}
        multiple={multiple}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // Or choosing the same file again would be no change.
          target.value = '';
          if (files.length > 0) onFiles(files);
        }}
      />
    </>
  );
}
