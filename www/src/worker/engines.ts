// The two places where a job can run.
import { compiled } from '../core';
import { beginJob, type Job, type JobName, type Order, type ReportOf, type Slice } from './jobs';
import type { Reply, Request } from './main';
import script from './main.ts?worker';

export interface Engine<Report> {
  /** Call it again only once it has settled. */
  slice(milliseconds: number): Promise<Slice<Report>>;
  dispose(): void;
}

/** The worker could not do the job, though the job may be sound. */
export class WorkerFailure extends Error {}

/** Leaves time for input and painting in every frame or two. */
const LONGEST_PAGE_SLICE = 20;

let scriptAddress: string | undefined;

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** A classic worker from a Blob starts from file://, from other origins and in sandboxes, where others do not. */
export function workerEngine<Name extends JobName>(order: Order<Name>): Engine<ReportOf<Name>> {
  scriptAddress ??= URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  const worker = new Worker(scriptAddress);
  const send = (request: Request) => worker.postMessage(request);
  try {
    send({ module: compiled, order });
  } catch (error) {
    worker.terminate();
    throw error;
  }
  return {
    slice: (milliseconds) =>
      new Promise((resolve, reject) => {
        worker.onmessage = ({ data }: MessageEvent<Reply<ReportOf<Name>>>) =>
          'refusal' in data ? reject(new Error(data.refusal)) : resolve(data);
        worker.onerror = (event) => {
          event.preventDefault();
          reject(new WorkerFailure('the background worker failed'));
        };
        send({ milliseconds });
      }),
    dispose: () => worker.terminate(),
  };
}

export function pageEngine<Name extends JobName>(order: Order<Name>): Engine<ReportOf<Name>> {
  let job: Job<ReportOf<Name>> | undefined;
  let disposed = false;
  return {
    async slice(milliseconds) {
      await pause(0);
      if (disposed) throw new Error('the job was cancelled');
      job ??= beginJob(order);
      return job.run(Math.min(milliseconds, LONGEST_PAGE_SLICE));
    },
    dispose() {
      if (!disposed) job?.free();
      disposed = true;
    },
  };
}
