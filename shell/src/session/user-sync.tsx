import { useQuery, userQuery } from '@ontslagportaal/shared/core';
import { dispatch, toSessionUser } from '@ontslagportaal/shared/host';
import { type ReactNode, useEffect } from 'react';

/** Keeps the stored user equal to the server's, so the header follows a change that any remote saves. */
export function UserSync(): ReactNode {
  const user = useQuery(userQuery()).data?.data;
  useEffect(() => {
    if (user) dispatch({ type: 'update-user', user: toSessionUser(user) });
  }, [user]);
  return null;
}
