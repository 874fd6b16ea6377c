const twoDigitAreaCodes = '1[035]|2[0346]|3[03568]|4[0356]|5[0358]|7\\d|8[58]';
const dutchNumber = new RegExp(`^\\+31(?=\\d{9}$)(6|${twoDigitAreaCodes}|\\d{3})(\\d{2,4})(\\d{4})$`);

/** Groups the digits of a Dutch number that the server has written as one run. Any other stays as it is. */
export function spacePhoneNumber(number: string): string {
  return number.replace(dutchNumber, '+31 $1 $2 $3');
}
