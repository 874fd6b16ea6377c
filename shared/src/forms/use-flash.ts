import { useEffect, useState } from 'react';

const shownMs = 3000;

/** A success message that clears itself after three seconds. */
export function useFlash(): [message: string | undefined, flash: (message: string | undefined) => void] {
  // An object, so that the same text shown again restarts the time.
  const [shown, setShown] = useState<{ message?: string }>({});
  useEffect(() => {
    const timer = shown.message ? setTimeout(setShown, shownMs, {}) : undefined;
    return () => clearTimeout(timer);
  }, [shown]);
  return [shown.message, (message) => setShown({ message })];
}
