import { checkFileSize } from '../../loading/files';

/** The bytes of the file that an input holds. There are none while it is being read. */
export class ChosenFile {
  bytes: Uint8Array | undefined;

  constructor(input: HTMLInputElement, onChange: () => void, refuse: (error: unknown) => void) {
    const read = async () => {
      const chosen = input.files?.[0];
      this.bytes = undefined;
      onChange();
      if (!chosen) return;
      try {
        checkFileSize(chosen.size);
        const bytes = await chosen.arrayBuffer();
        if (chosen !== input.files?.[0]) return;
        this.bytes = new Uint8Array(bytes);
        onChange();
      } catch (error) {
        refuse(error);
      }
    };
    input.addEventListener('change', read);
    // One may have been chosen while the script was still loading.
    if (input.files?.length) queueMicrotask(read);
  }
}
