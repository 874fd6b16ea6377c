import { Box, chakra } from '@ontslagportaal/shared/ui';
import { Info } from 'lucide-react';
import { type PointerEvent, type ReactNode, useEffect, useId, useRef, useState } from 'react';

/** A tooltip that also opens by touch and by keyboard. It hangs from the button's right, so it fits on a phone. */
export function InfoTip({ label, children }: { readonly label: string; readonly children: string }): ReactNode {
  const id = useId();
  const frame = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState(false);
  const onHover = (shown: boolean) => (event: PointerEvent) => event.pointerType === 'mouse' && setOpen(shown);

  useEffect(() => {
    if (!open) return undefined;
    const listening = new AbortController();
    addEventListener('keydown', ({ key }) => key === 'Escape' && setOpen(false), listening);
    addEventListener(
      'pointerdown',
      ({ target }) => frame.current?.contains(target as Node) || setOpen(false),
      listening,
    );
    return () => listening.abort();
  }, [open]);

  return (
    <Box ref={frame} position="relative" onPointerEnter={onHover(true)} onPointerLeave={onHover(false)}>
      <chakra.button
        type="button"
        aria-label={label}
        aria-describedby={id}
        display="grid"
        placeItems="center"
        boxSize="6"
        borderRadius="full"
        color="brand.fg"
        cursor="help"
        onClick={() => setOpen(true)}
        onFocus={() => setOpen(true)}
        onBlur={() => setOpen(false)}
      >
        <Info size={18} />
      </chakra.button>
      <Box
        id={id}
        role="tooltip"
        hidden={!open}
        position="absolute"
        top="100%"
        right="0"
        zIndex={2}
        w="max-content"
        maxW="250px"
        p="3"
        borderRadius="md"
        bg="brand.strong"
        color="fg.inverted"
        fontSize="xs"
        boxShadow="lg"
      >
        {children}
      </Box>
    </Box>
  );
}
