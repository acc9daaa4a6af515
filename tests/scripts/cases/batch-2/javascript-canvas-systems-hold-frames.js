const ctx = document.querySelector('#screen').getContext('2d');

const PHYSICS = { gravity: 2200, floor: 540 };
const keyboard = {};
['keydown', 'keyup'].forEach(type =>
  window.addEventListener(type, ev => { keyboard[ev.code] = type === 'keydown'; })
);

const entities = [
  {
    color: 'tomato',
    transform: { x: 90, y: 540 },
    body: { vx: 0, vy: 0, grounded: true },
    control: { speed: 260, jumpSpeed: 420, holdLimit: 12, held: 0 },
  },
  { color: 'slategray', transform: { x: 600, y: 540 }, body: { vx: -70, vy: 0, grounded: true } },
];

const controlSystem = () => {
  for (const { control, body } of entities.filter(e => e.control)) {
    body.vx = ((keyboard.ArrowRight ? 1 : 0) - (keyboard.ArrowLeft ? 1 : 0)) * control.speed;

    if (!keyboard.Space) {
      control.held = 0;
    } else if (body.grounded || (control.held > 0 && control.held < control.holdLimit)) {
      control.held = body.grounded ? 1 : control.held + 1;
      body.vy = -control.jumpSpeed;
    }
  }
};

const physicsSystem = dt => {
  for (const { transform, body } of entities) {
    body.vy += PHYSICS.gravity * dt;
    transform.x += body.vx * dt;
    transform.y += body.vy * dt;

    body.grounded = transform.y >= PHYSICS.floor;
    if (body.grounded) {
      transform.y = PHYSICS.floor;
      body.vy = 0;
    }
  }
};

const renderSystem = () => {
  ctx.clearRect(0, 0, 800, 600);
  entities.forEach(({ color, transform: { x, y } }) => {
    ctx.fillStyle = color;
    ctx.fillRect(x, y - 32, 32, 32);
  });
};

let previous;
const run = stamp => {
  if (previous !== undefined) {
    controlSystem();
    physicsSystem((stamp - previous) * 0.001);
    renderSystem();
  }
  previous = stamp;
  requestAnimationFrame(run);
};
requestAnimationFrame(run);
