#include "raylib.h"

#define LEDGES 3
#define PULL 1400.0f
#define SPRING 600.0f

typedef enum { TITLE, PLAYING, ENDING } Screen;

typedef struct {
    Rectangle box;
    Vector2 vel;
    bool footing;
} Hero;

static Rectangle ledges[LEDGES] = {
    { 0, 400, 1200, 80 },
    { 320, 310, 140, 16 },
    { 560, 230, 140, 16 },
};

static void Steer(Hero *h)
{
    h->vel.x = (IsKeyDown(KEY_D) - IsKeyDown(KEY_A))*240.0f;
    if (h->footing && IsKeyPressed(KEY_SPACE)) h->vel.y = -SPRING;
    if (IsKeyReleased(KEY_SPACE) && h->vel.y < -200) h->vel.y = -200;
}

static void Advance(Hero *h, float dt)
{
    h->box.x += h->vel.x*dt;
    h->box.y += h->vel.y*dt;
    h->vel.y += PULL*dt;
    h->footing = false;
    for (int i = 0; i < LEDGES; i++)
    {
        Rectangle feet = { h->box.x, h->box.y + 1, h->box.width, h->box.height };
        if (h->vel.y >= 0 && CheckCollisionRecs(feet, ledges[i]))
        {
            h->box.y = ledges[i].y - h->box.height;
            h->vel.y = 0;
            h->footing = true;
        }
    }
}

int main(void)
{
    InitWindow(800, 450, "ledges");
    Hero hero = { .box = { 80, 340, 30, 44 } };
    Camera2D cam = { .offset = { 400, 225 }, .zoom = 1.0f };
    Screen screen = PLAYING;

    while (!WindowShouldClose())
    {
        switch (screen)
        {
            case TITLE: if (IsKeyPressed(KEY_ENTER)) screen = PLAYING; break;
            case PLAYING:
            {
                Steer(&hero);
                Advance(&hero, GetFrameTime());
                if (hero.box.x > 1100) screen = ENDING;
            } break;
            default: break;
        }
        cam.target = (Vector2){ hero.box.x, 260 };

        BeginDrawing();
            ClearBackground(SKYBLUE);
            BeginMode2D(cam);
            for (int i = 0; i < LEDGES; i++) DrawRectangleRec(ledges[i], BROWN);
            DrawRectangleRec(hero.box, RED);
            EndMode2D();
        EndDrawing();
    }
    CloseWindow();
    return 0;
}
