import './fonts.css';
import './start.ts';
import { I18nextProvider, i18n, queryClient, ThemeProvider } from '@ontslagportaal/shared/host';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './boot/app.tsx';

const nonce = document.querySelector<HTMLElement>('meta[property=csp-nonce]')?.nonce;

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <ThemeProvider nonce={nonce}>
      <I18nextProvider i18n={i18n}>
        <QueryClientProvider client={queryClient}>
          <App />
        </QueryClientProvider>
      </I18nextProvider>
    </ThemeProvider>
  </StrictMode>,
);
