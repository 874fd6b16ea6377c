// The server holds the preloads of the page's own scripts back, since they would take bandwidth from the shell's.
// From here on they come in while the shell starts up.
document.head.append(document.querySelector<HTMLTemplateElement>('#page-files')?.content ?? '');
