import { checkFileSize } from '../../loading/files';

/** The bytes of the files that an input holds. There are none while they are being read. */
export class ChosenFiles {
  all: Uint8Array[] = [];
  /** The latest choice. An earlier one may take longer to read. */
  #chosen: File[] = [];

  constructor(input: HTMLInputElement, onChange: () => void, refuse: (error: unknown) => void) {
    const read = async () => {
      const chosen = [...(input.files ?? [])];
      [this.#chosen, this.all] = [chosen, []];
      onChange();
      if (chosen.length === 0) return;
      try {
        for (const { size } of chosen) checkFileSize(size);
        const buffers = await Promise.all(chosen.map((file) => file.arrayBuffer()));
        if (chosen !== this.#chosen) return;
        this.all = buffers.map((buffer) => new Uint8Array(buffer));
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
