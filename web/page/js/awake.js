// Keeps the screen on. Browsers allow either way only after a touch, and undo it when hidden.

/** @type {WakeLockSentinel | undefined} */
let lock;
/** @type {HTMLVideoElement | undefined} */
let video;

export function keepAwake() {
  document.addEventListener('click', renew);
  document.addEventListener('visibilitychange', renew);
}

async function renew() {
  if (document.hidden) return;
  try {
    if (!navigator.wakeLock) await (video ??= blankVideo()).play();
    else if (!lock || lock.released) lock = await navigator.wakeLock.request('screen');
  } catch {
    // Refused, as on a low battery. The next touch asks again.
  }
}

/** Plain HTTP has no Wake Lock, but a screen stays on while a video with a sound track plays. */
function blankVideo() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 2, height: 2 });
  const pictures = canvas.captureStream(1).getTracks();
  const silence = new AudioContext().createMediaStreamDestination().stream.getTracks();
  const paint = () => canvas.getContext('2d')?.clearRect(0, 0, 2, 2);
  paint();
  setInterval(paint, 1000);

  const element = Object.assign(document.createElement('video'), {
    className: 'awake',
    playsInline: true,
    srcObject: new MediaStream([...pictures, ...silence]),
  });
  element.setAttribute('aria-hidden', 'true');
  return document.body.appendChild(element);
}
