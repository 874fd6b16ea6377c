import { createSystem, defaultBaseConfig, defineConfig, type SystemContext } from '@chakra-ui/react';
import { tones } from './tones.ts';

type Tokens = Record<string, { value: string }>;

function tokens(values: Record<string, string>): Tokens {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }]));
}

/** Step 4 is one rem. */
const steps = [0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 16, 20, 24, 28, 32, 40, 48, 56, 64];
const scale = tokens(Object.fromEntries(steps.map((step) => [step, `${step / 4}rem`])));

const palettes = Object.fromEntries(Object.entries(tones).map(([name, tone]) => [name, tokens(tone)]));

// Built on Chakra's bare base: its default theme would add a recipe for every component it has to the first load.
const config = defineConfig({
  preflight: true,
  theme: {
    breakpoints: { sm: '480px', md: '768px', lg: '1024px', xl: '1280px' },
    tokens: {
      colors: {
        ...palettes,
        brand: tokens({ ...tones.brand, solid: '#0f4c5c', strong: '#0a3641' }),
        accent: tokens({ ...tones.accent, solid: '#f0954e', strong: '#f5aa6f' }),
        fg: tokens({ DEFAULT: '#1b2a2f', muted: '#55646a', inverted: '#ffffff' }),
        bg: tokens({ DEFAULT: '#f7f3ec', panel: '#ffffff', subtle: '#fbf9f5' }),
        border: tokens({ DEFAULT: '#e4ded2', input: '#7d8a8e' }),
      },
      spacing: scale,
      sizes: { ...scale, ...tokens({ full: '100%', form: '28rem', prose: '44rem', page: '75rem' }) },
      fonts: tokens({ body: '"Figtree Variable", "Arial as Figtree", "DejaVu as Figtree", system-ui, sans-serif' }),
      fontSizes: tokens({
        xs: '0.8125rem',
        sm: '0.875rem',
        md: '1rem',
        lg: '1.125rem',
        xl: '1.3125rem',
        '2xl': '1.625rem',
        '3xl': '2rem',
      }),
      fontWeights: tokens({ normal: '400', medium: '500', semibold: '600', bold: '700' }),
      radii: tokens({ sm: '0.375rem', md: '0.625rem', lg: '1rem', full: '9999px' }),
      shadows: tokens({ sm: '0 1px 2px rgb(27 42 47 / 5%)', lg: '0 12px 36px rgb(27 42 47 / 18%)' }),
    },
    keyframes: {
      spin: { to: { transform: 'rotate(360deg)' } },
      pulse: { '50%': { opacity: 0.5 } },
      'fade-in': { from: { opacity: 0 } },
      'slide-in': { from: { transform: 'translateX(100%)' } },
    },
  },
  globalCss: {
    html: { bg: 'bg', color: 'fg', fontFamily: 'body', lineHeight: 1.55, scrollPaddingBlock: '6rem' },
    'html:has(dialog[open])': { overflow: 'hidden' },
    // Names, addresses and file names can be longer than a phone is wide.
    body: { overflowWrap: 'break-word' },
    '*': { borderColor: 'border' },
    '*:focus-visible': { outline: '3px solid var(--focus-ring, #1673c9)', outlineOffset: '2px' },
    '[tabindex="-1"]:focus': { outline: 'none' },
    '*::placeholder': { color: '#6b777b' },
    'svg.lucide': { flexShrink: 0 },
    '*, *::backdrop': { _motionReduce: { animation: 'none !important', transition: 'none !important' } },
  },
});

export const system: SystemContext = createSystem(defaultBaseConfig, config);
