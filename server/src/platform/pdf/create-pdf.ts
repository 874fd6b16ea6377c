import { buffer } from 'node:stream/consumers';
import type { Language } from '@ontslagportaal/contracts';
import { openFont } from './fonts.ts';
import { setText, textHeight } from './set-text.ts';

export type Pdf = PDFKit.PDFDocument;

export const colors = {
  primary: '#0f4c5c',
  accent: '#e8853d',
  sand: '#f7f3ec',
  ink: '#1d2b2f',
  muted: '#55666b',
} as const;

export const margin: number = 56;

export interface PdfDetails {
  readonly title: string;
  readonly author: string;
  readonly language: Language;
  readonly createdAt: Date;
  /** The line at the foot of every page. */
  readonly footer: string;
}

/**
 * The fonts built into PDF lack letters such as ı and Ł, which names have. They take a tenth of the time,
 * so they are for texts that are known to do without.
 */
export type Fonts = 'embedded' | 'built-in';

function fontSources(fonts: Fonts) {
  if (fonts === 'built-in') return { regular: 'Helvetica', bold: 'Helvetica-Bold' };
  return { regular: openFont('regular'), bold: openFont('bold'), fallback: openFont('fallback') };
}

/** An A4 document with the author's band on top and a footer on every page. The same input gives the same bytes. */
export async function createPdf(details: PdfDetails, fonts: Fonts, draw: (pdf: Pdf) => void): Promise<Buffer> {
  // Loaded at first use: most starts of the server never make a PDF.
  const { default: PDFDocument } = await import('pdfkit');
  const pdf = new PDFDocument({
    size: 'A4',
    margins: { top: margin, left: margin, right: margin, bottom: margin + 16 },
    bufferPages: true,
    lang: details.language,
    displayTitle: true,
    info: { Title: details.title, Author: details.author, CreationDate: details.createdAt },
  });
  for (const [name, source] of Object.entries(fontSources(fonts))) pdf.registerFont(name, source);
  drawBand(pdf, details.author);
  draw(pdf);
  drawFooters(pdf, details.footer);
  pdf.end();
  return buffer(pdf);
}

export function contentWidth(pdf: Pdf): number {
  return pdf.page.width - 2 * margin;
}

function drawBand(pdf: Pdf, author: string) {
  const style = { font: 'bold', size: 16, width: contentWidth(pdf), lineGap: 0 } as const;
  const height = textHeight(pdf, author, style) + 52;
  pdf.rect(0, 0, pdf.page.width, height).fill(colors.primary);
  pdf.rect(0, height, pdf.page.width, 3).fill(colors.accent);
  pdf.y = 28;
  setText(pdf.fillColor('white'), author, margin, style);
  pdf.y = height + 30;
}

function drawFooters(pdf: Pdf, footer: string) {
  const { count } = pdf.bufferedPageRange();
  for (let page = 0; page < count; page += 1) {
    pdf.switchToPage(page);
    pdf.font('regular').fontSize(8).fillColor(colors.muted);
    const top = pdf.page.height - margin;
    // With a height, text below the margin does not start a new page.
    pdf.text(footer, margin, top, { width: contentWidth(pdf) - 40, height: 30, ellipsis: true });
    pdf.text(`${page + 1} / ${count}`, margin, top, { width: contentWidth(pdf), height: 30, align: 'right' });
  }
}
