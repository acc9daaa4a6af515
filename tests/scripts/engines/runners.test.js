// Tests the parts of the runners that patches lean on, but that a sample script may not use.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertNear } from '../../core/near.js';
import { jumpInEngine } from '../runners/index.js';
import { cartridgeAsLua } from '../runners/love/pico8.js';

// Each script rises at 100 a second for as long as the button is held, by its engine's clock, and then drops at once.
const LIFTS = [
  {
    file: 'sdl.cpp',
    runner: { y: 'y', up: 1, key: 'W' },
    source: `#include <SDL2/SDL.h>
      int main() {
        double y = 0;
        bool isHeld = false;
        for (Uint32 last = 0;;) {
          for (SDL_Event event; SDL_PollEvent(&event);)
            if (event.key.keysym.sym == SDLK_w) isHeld = event.type == SDL_KEYDOWN;
          y = isHeld ? y + (SDL_GetTicks() - last) / 10.0 : 0;
          last = SDL_GetTicks();
          SDL_RenderPresent(nullptr);
        }
      }`,
  },
  {
    file: 'sketch.js',
    runner: { y: 'y', up: 1, p5: true },
    source: 'let y = 0; function draw() { y = keyIsDown(32) ? y + deltaTime / 10 : 0; }',
  },
  {
    file: 'main.lua',
    runner: { y: 'box.y' },
    source: `local box, world = { y = 500 }, require("bump").newWorld()
      world:add(box, 0, box.y, 10, 10)
      world:add({}, 0, 510, 10, 10)
      local isHeld
      function love.keypressed() isHeld = true end
      function love.keyreleased() isHeld = false end
      function love.update()
        box.y = select(2, world:move(box, 0, isHeld and box.y - 100 * love.timer.getDelta() or 1000))
      end`,
  },
  {
    file: 'main.py',
    runner: { y: 'y', yUp: true },
    source: `import pygame
pygame.init()
y = last = 0
while True:
    now = pygame.time.get_ticks()
    y = y + (now - last) / 10 if pygame.key.get_pressed()[pygame.K_SPACE] else 0
    last = now
    pygame.display.flip()`,
  },
  {
    file: 'Lift.cs',
    source: `using UnityEngine;
      using UnityEngine.InputSystem;
      class Lift : MonoBehaviour {
        void Update() {
          float speed = Mathf.Pow(10, 2) * Mathf.Exp(0);
          if (Keyboard.current.spaceKey.isPressed) transform.Translate(0, speed * Time.deltaTime, 0);
          else transform.position = Vector2.up / 2;
        }
      }`,
  },
  {
    file: 'lift.gd',
    runner: { godot: 3, body: 'KinematicBody2D', action: 'jump' },
    source: `extends KinematicBody2D
func _process(_delta):
\tposition.y = position.y - 100 * get_process_delta_time() if Input.is_action_pressed("jump") else 0.0
`,
  },
];

for (const entry of LIFTS) {
  test(`${entry.file}: half a second on the button is half a second on the clock`, async () => {
    const { apex, airTime } = await jumpInEngine(entry, entry.source, { fps: 144, hold: 0.5 });
    assertNear(apex, 50, 0.01, 'The apex');
    assertNear(airTime, 73 / 144, 1e-9, 'The air time');
  });

  test(`${entry.file}: a script that is not valid is an error, and not a lost press`, async () => {
    await assert.rejects(jumpInEngine(entry, `${entry.source}\n)`, { fps: 30 }), /error|unexpected/i);
  });
}

test('a script that ignores the button has an apex of 0', async () => {
  const jump = await jumpInEngine({ file: 'still.js', runner: { y: 'y' } }, 'let y = 5;', { fps: 60 });
  assert.deepEqual(jump, { apex: 0, airTime: null });
});

test("PICO-8's shorthand becomes plain Lua", () => {
  for (const [shorthand, plain] of [
    ['if (btn(❎)) v-=1 y+=v*2 -- up', 'if (btn(5)) then v = v - (1) y = y + (v*2) end'],
    [
      'if (a) and b!=0 then t[i].y*=c and 2 or d end',
      'if (a) and b~=0 then t[i].y = t[i].y * (c and 2 or d) end',
    ],
    ['if y<=0 then v+=g else v=0 end // fall', 'if y<=0 then v = v + (g) else v=0 end'],
  ]) {
    const withoutSpaces = (text) => text.replaceAll(' ', '');
    assert.equal(withoutSpaces(cartridgeAsLua(shorthand)), withoutSpaces(plain));
  }
});
