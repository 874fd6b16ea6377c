import type { Stepper } from '@ontslagportaal/contracts';
import { paths } from '@ontslagportaal/shared/core';
import { Button, ButtonLink, Grid, VisuallyHidden } from '@ontslagportaal/shared/ui';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTexts } from '../texts.ts';
import { preparations } from './preparation.ts';

export function PreparationButtons({ stepper }: { readonly stepper: Stepper }): ReactNode {
  const t = useTexts();
  return (
    <Grid as="ol" templateColumns={{ md: 'repeat(3, 1fr)' }} gap="3">
      {preparations(stepper).map(({ part, done, open }, index) => {
        const look = { w: 'full', h: 'full', px: '3', icon: done && <Check /> };
        const label = (
          <>
            {`${index + 1}. ${t(`prepare.${part}`)}`}
            {done && <VisuallyHidden>{t('prepare.done')}</VisuallyHidden>}
          </>
        );
        return (
          <li key={part}>
            {open ? (
              <ButtonLink to={paths[part]} variant={done ? 'success' : 'primary'} {...look}>
                {label}
              </ButtonLink>
            ) : (
              <Button disabled variant={done ? 'success' : 'outline'} {...look}>
                {label}
              </Button>
            )}
          </li>
        );
      })}
    </Grid>
  );
}
