import { Assignment } from '../core';

export interface ExportOrder {
  assignment: string;
  to: string;
  versions: number;
}

/** It takes one slice, however long. */
export function exportingJob({ assignment: text, to, versions }: ExportOrder) {
  const assignment = new Assignment(text);

  function write() {
    const exported = assignment.export(to, versions);
    const { bytes, fileName, mediaType, notes } = exported;
    exported.free();
    return { file: new Blob([bytes as BlobPart], { type: mediaType }), fileName, notes };
  }

  return { run: () => ({ done: true, report: write() }), free: () => assignment.free() };
}
