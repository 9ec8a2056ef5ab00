// As much of the Popover API as the site uses, for Safari 16. No other browser fetches it.

const opened = () => [...document.querySelectorAll('[popover][data-open]')];
const opener = (popover) => document.querySelector(`[popovertarget="${popover.id}"]:not([popovertargetaction="hide"])`);

function setOpen(popover, isOpen) {
  if (!isOpen) {
    for (const inner of popover.querySelectorAll('[popover][data-open]')) setOpen(inner, false);
    if (popover.contains(document.activeElement)) opener(popover)?.focus();
  }
  popover.toggleAttribute('data-open', isOpen);
  opener(popover)?.setAttribute('aria-expanded', isOpen);
}

function closeThoseMissed({ target }) {
  for (const popover of opened()) {
    if (!popover.contains(target) && !opener(popover)?.contains(target)) setOpen(popover, false);
  }
}

// iOS sends no click for a tap on plain text.
addEventListener('pointerup', closeThoseMissed);

addEventListener('click', (event) => {
  closeThoseMissed(event);
  const button = event.target.closest('[popovertarget]');
  const popover = button && document.getElementById(button.getAttribute('popovertarget'));
  if (popover) setOpen(popover, button.getAttribute('popovertargetaction') !== 'hide' && !popover.hasAttribute('data-open'));
});

addEventListener('keydown', ({ key }) => {
  const topmost = opened().at(-1);
  if (key === 'Escape' && topmost) setOpen(topmost, false);
});
