// The command that does what the page is showing.

/** @import { Changes } from './state.js' */

import { Channel, wasStopped } from './api.js';
import { byId, onClick, setBusy } from './dom.js';

const channels = [new Channel(), new Channel()];

/**
 * showCommand fills the first line, and the second if there is another job.
 * @type {(job: string, changes?: Changes, another?: string) => Promise<void>}
 */
export async function showCommand(job, changes = {}, another) {
  setBusy('command', true);
  try {
    const answers = await Promise.all((another ? [job, another] : [job]).map((name, i) => channels[i].ask(`${name}/command`, changes)));
    byId('command').textContent = answers.map(({ command }) => command).join('\n');
  } catch (error) {
    if (wasStopped(error)) return;
    byId('command').textContent = '';
  }
  setBusy('command', false);
  byId('copy').textContent = 'Copy';
}

onClick('copy', async () => {
  getSelection()?.selectAllChildren(byId('command'));
  // Only a page on this machine has a clipboard. Elsewhere, the selection will do.
  if (!navigator.clipboard) return;
  await navigator.clipboard.writeText(byId('command').textContent);
  byId('copy').textContent = 'Copied';
});
