export const EXPORT_FORMATS = ['csv', 'gexf', 'graphml', 'bibtex'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];
