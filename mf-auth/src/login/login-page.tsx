import { Navigate, useLocation, useSearchParams, useSessionUser } from '@ontslagportaal/shared/core';
import type { ReactNode } from 'react';
import { rememberClickId } from '../consent/click-id.ts';
import { AutoLogin } from './auto-login.tsx';
import { EmailForm } from './email-form.tsx';
import { readLoginState } from './login-state.ts';

export default function LoginPage(): ReactNode {
  const [params] = useSearchParams();
  const state = readLoginState(useLocation().state);
  const responseId = params.get('response_id');
  const user = useSessionUser();
  rememberClickId(params);
  // An advertisement can also link to a page behind the login.
  rememberClickId(new URL(state.redirect, location.origin).searchParams);

  // Someone else may have filled in the form on a computer that is still signed in.
  if (responseId) return <AutoLogin responseId={responseId} />;
  if (user) return <Navigate to={state.redirect} replace />;
  return <EmailForm state={state} afterTypeform={params.get('event') === 'typeform_submitted'} />;
}
