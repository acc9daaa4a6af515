#include "raylib.h"
#include <string>
using namespace std;

struct Sprite
{
    int x, y;
    int frame;
    float runningTime;
};

bool onTheGround(Sprite s, int groundLine)
{
    return s.y >= groundLine;
}

int main()
{
    const int winSize[2]{640, 400};
    InitWindow(winSize[0], winSize[1], "Robo Run");
    Texture2D sheet = LoadTexture("textures/robo.png");

    const int groundLine{winSize[1] - 80};
    const float gravity{1'200};  // pixels/s/s
    const float jumpVel{-620};
    float velocity{};
    Sprite bot{90, groundLine, 0, 0.0f};
    float bgX = 0;
    int jumps = 0;

    SetTargetFPS(60);
    while (!WindowShouldClose())
    {
        const float dT{GetFrameTime()};
        BeginDrawing();
        ClearBackground(RAYWHITE);

        bgX -= 30 * dT;
        if (bgX < -640) bgX = 0;

        if (onTheGround(bot, groundLine))
        {
            velocity = 0;
            if (IsKeyPressed(KEY_SPACE)) { velocity += jumpVel; jumps++; }
        }
        else velocity += gravity * dT;

        bot.y += (int)(velocity * dT);
        if (bot.y > groundLine) bot.y = groundLine;

        bot.runningTime += dT;
        if (bot.runningTime > 1.0 / 12) { bot.runningTime = 0; bot.frame = (bot.frame + 1) % 6; }

        DrawTexture(sheet, bot.x, bot.y, WHITE);
        DrawText(("jumps " + to_string(jumps)).c_str(), 10, 10, 20, GRAY);
        EndDrawing();
    }
    UnloadTexture(sheet);
    CloseWindow();
}
