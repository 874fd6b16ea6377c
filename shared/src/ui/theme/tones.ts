/** Each tone has a pale ground, a line and an ink that reads on both the ground and white at 4.5:1 or more. */
export const tones = {
  neutral: { subtle: '#eeebe4', line: '#d6d1c6', fg: '#465459' },
  brand: { subtle: '#e3eff1', line: '#b3d0d6', fg: '#0f4c5c' },
  accent: { subtle: '#fdeee0', line: '#f3c9a4', fg: '#93400b' },
  success: { subtle: '#e5f4e9', line: '#a9d6b6', fg: '#1b6335' },
  warning: { subtle: '#fdf4d7', line: '#e9d18a', fg: '#735400' },
  danger: { subtle: '#fdebe9', line: '#f0b7b1', fg: '#a8231a' },
  blue: { subtle: '#e6eefc', line: '#b7cbf2', fg: '#1e4a9e' },
  sky: { subtle: '#dff3fb', line: '#a6d8ec', fg: '#075a7c' },
  indigo: { subtle: '#eae9fc', line: '#c4c1f1', fg: '#3f37a3' },
  purple: { subtle: '#f3e8fb', line: '#d9bdee', fg: '#6b2a9b' },
  pink: { subtle: '#fce8f1', line: '#f0b8d2', fg: '#992058' },
  mint: { subtle: '#daf5ee', line: '#98dccb', fg: '#08604d' },
  olive: { subtle: '#eef4d8', line: '#c9d994', fg: '#4a5c0c' },
} as const satisfies object;

export type Tone = keyof typeof tones;
