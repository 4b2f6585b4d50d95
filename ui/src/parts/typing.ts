/** Whether a key is meant for a field or a dialog, and not as a shortcut. */
export function isTyping({ target, defaultPrevented }: KeyboardEvent): boolean {
  const fields = 'input[type="text"], textarea, select, dialog';
  return defaultPrevented || (target instanceof Element && target.closest(fields) !== null);
}
