/*******************************************************************************************
*
*   ghost hop - 48h jam entry
*
********************************************************************************************/
#include "raylib.h"

#define MAX_CANDLES 6

static float Mix(float a, float b, float amount) { return a + (b - a)*amount; }

int main(void)
{
    // Initialization
    //--------------------------------------------------------------------------------------
    const int screenWidth = 800;
    const int screenHeight = 600;
    InitWindow(screenWidth, screenHeight, "ghost hop");
    InitAudioDevice();
    Sound boo = LoadSound("resources/boo.wav");

    const float floorY = screenHeight - 80.0f;
    float ghostY = floorY;
    float ghostVel = 0.0f;

    float candleX[MAX_CANDLES] = { 0 };
    for (int i = 0; i < MAX_CANDLES; i++) candleX[i] = 500.0f + 260*i;

    while (!WindowShouldClose())
    {
        // Update
        //----------------------------------------------------------------------------------
        float dt = GetFrameTime();

        if ((ghostY >= floorY) && IsKeyPressed(KEY_SPACE))
        {
            ghostVel = -900.0f;
            PlaySound(boo);
        }

        ghostY += ghostVel*dt;
        ghostVel = Mix(ghostVel, 420.0f, 0.05f);    // Ease towards the falling speed

        if (ghostY > floorY) { ghostY = floorY; ghostVel = 0.0f; }

        for (int i = 0; i < MAX_CANDLES; i++)
        {
            candleX[i] -= 220*dt;
            if (candleX[i] < -20) candleX[i] += 260*MAX_CANDLES;
        }

        // Draw
        //----------------------------------------------------------------------------------
        BeginDrawing();
            ClearBackground(DARKGRAY);
            DrawCircle(140, (int)ghostY, 24, RAYWHITE);
            for (int i = 0; i < MAX_CANDLES; i++) DrawRectangle((int)candleX[i], (int)floorY - 10, 10, 34, ORANGE);
        EndDrawing();
    }

    UnloadSound(boo);
    CloseAudioDevice();
    CloseWindow();
    return 0;
}
