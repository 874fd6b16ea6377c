/** A stored number as it is dialled from the Netherlands: `0612345678`, or `0032…` for one abroad. */
export function digitsOnly(phoneNumber: string): string {
  return phoneNumber.replace(/^\+31/, '0').replace(/^\+/, '00').replace(/\D/g, '');
}
