#include <stdio.h>
#include <SDL.h>

#define WINDOW_W 800
#define WINDOW_H 600
#define FLOOR_TOP (WINDOW_H - 64)

const double GRAVITY = 1400.0;
const double JUMP_VELOCITY = -600.0;

typedef struct App {
  SDL_Window *window;
  SDL_Renderer *renderer;
  SDL_Rect player;
  double vy;
  int airborne;
  int quit;
} App;

App app;

void do_input(void) {
  SDL_Event e;
  while (SDL_PollEvent(&e)) {
    if (e.type == SDL_QUIT) app.quit = 1;
    if (e.type != SDL_KEYDOWN || e.key.repeat) continue;

    switch (e.key.keysym.scancode) {
      case SDL_SCANCODE_ESCAPE: app.quit = 1; break;
      case SDL_SCANCODE_LEFT:   app.player.x -= 16; break;
      case SDL_SCANCODE_RIGHT:  app.player.x += 16; break;
      case SDL_SCANCODE_UP:
        if (!app.airborne) { app.vy = JUMP_VELOCITY; app.airborne = 1; }
        break;
      default: break;
    }
  }
}

void do_logic(double dt) {
  if (!app.airborne) return;
  app.vy += GRAVITY * dt;
  app.player.y += app.vy * dt;
  if (app.player.y + app.player.h >= FLOOR_TOP) {
    app.player.y = FLOOR_TOP - app.player.h;
    app.airborne = 0;
  }
}

void do_draw(void) {
  SDL_SetRenderDrawColor(app.renderer, 0x20, 0x20, 0x20, 0xFF);
  SDL_RenderClear(app.renderer);
  SDL_SetRenderDrawColor(app.renderer, 0xFF, 0xC0, 0x00, 0xFF);
  SDL_RenderFillRect(app.renderer, &app.player);
  SDL_RenderPresent(app.renderer);
}

int main(void) {
  SDL_Init(SDL_INIT_EVERYTHING);
  app.window = SDL_CreateWindow("box", 0, 0, WINDOW_W, WINDOW_H, 0);
  app.renderer = SDL_CreateRenderer(app.window, -1, SDL_RENDERER_PRESENTVSYNC);
  app.player = (SDL_Rect){ 100, FLOOR_TOP - 48, 48, 48 };

  Uint64 last = SDL_GetPerformanceCounter();
  while (!app.quit) {
    Uint64 now = SDL_GetPerformanceCounter();
    double dt = (double)(now - last) / (double)SDL_GetPerformanceFrequency();
    last = now;

    do_input();
    do_logic(dt);
    do_draw();
  }

  SDL_Quit();
  return 0;
}
