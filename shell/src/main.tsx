import '@fontsource-variable/figtree/wght.css';
import { followStorage, I18nextProvider, i18n, queryClient, ThemeProvider } from '@ontslagportaal/shared/host';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { Boot } from './boot/boot.tsx';
import { CrashScreen } from './boot/crash-screen.tsx';
import { followLanguage } from './language/follow-language.ts';
import { followSession } from './session/follow-session.ts';

followStorage();
followSession();
followLanguage();

// One route that takes everything: the real ones come from the composition, which can change in an open tab.
const router = createBrowserRouter([{ path: '*', Component: Boot, ErrorBoundary: CrashScreen }]);
const nonce = document.querySelector<HTMLElement>('meta[property=csp-nonce]')?.nonce;

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <ThemeProvider nonce={nonce}>
      <I18nextProvider i18n={i18n}>
        <QueryClientProvider client={queryClient}>
          {/* In a transition the old page stays usable for a moment, and what is typed in it then is lost. */}
          <RouterProvider router={router} useTransitions={false} />
        </QueryClientProvider>
      </I18nextProvider>
    </ThemeProvider>
  </StrictMode>,
);
