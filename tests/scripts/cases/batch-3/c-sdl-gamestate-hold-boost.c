#include <stdio.h>
#include "SDL2/SDL.h"

#define GRAVITY 1500.0f
#define GROUND 520

typedef struct
{
  float x, y;
  float dy;
  int onLedge;
  short lives;
} Man;

typedef struct
{
  Man man;
  float scrollX;
} GameState;

int processEvents(GameState *game, float dt)
{
  SDL_Event event;
  int done = 0;

  while(SDL_PollEvent(&event))
  {
    if(event.type == SDL_QUIT)
      done = 1;
    if(event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_UP && game->man.onLedge)
    {
      game->man.dy = -450;
      game->man.onLedge = 0;
    }
  }

  const Uint8 *state = SDL_GetKeyboardState(NULL);
  //more jumping while the key is down
  if(state[SDL_SCANCODE_UP] && game->man.dy < 0)
    game->man.dy -= 7.0f;
  if(state[SDL_SCANCODE_LEFT]) game->man.x -= 200*dt;
  if(state[SDL_SCANCODE_RIGHT]) game->man.x += 200*dt;
  return done;
}

void process(GameState *game, float dt)
{
  Man *man = &game->man;
  man->dy += GRAVITY*dt;
  man->y += man->dy*dt;
  if(man->y > GROUND)
  {
    man->y = GROUND;
    man->dy = 0;
    man->onLedge = 1;
  }
  game->scrollX = 320 - man->x;
}

int main(int argc, char *argv[])
{
  GameState game = { { 320, GROUND, 0, 1, 3 }, 0 };
  SDL_Init(SDL_INIT_VIDEO);
  SDL_Window *window = SDL_CreateWindow("Game Window", 0, 0, 640, 600, 0);
  SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC);

  Uint64 last = SDL_GetPerformanceCounter();
  int done = 0;
  while(!done)
  {
    Uint64 now = SDL_GetPerformanceCounter();
    float dt = (float)(now - last) / (float)SDL_GetPerformanceFrequency();
    last = now;

    done = processEvents(&game, dt);
    process(&game, dt);

    SDL_Rect rect = { game.scrollX + game.man.x, game.man.y, 48, 48 };
    SDL_RenderClear(renderer);
    SDL_RenderFillRect(renderer, &rect);
    SDL_RenderPresent(renderer);
  }
  SDL_Quit();
  return 0;
}
