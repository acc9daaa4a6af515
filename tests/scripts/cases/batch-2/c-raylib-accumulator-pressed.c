#include "raylib.h"

#define PHYSICS_HZ 50

int main(void)
{
    const int screenWidth = 800;
    const int screenHeight = 450;
    const float step = 1.0f/PHYSICS_HZ;
    const float radius = 18.0f;

    InitWindow(screenWidth, screenHeight, "fixed timestep test");
    InitAudioDevice();
    Sound pop = LoadSound("resources/pop.wav");

    Vector2 ball = { 120.0f, screenHeight - radius };
    Vector2 speed = { 0 };
    float accumulator = 0.0f;
    bool resting = true;

    while (!WindowShouldClose())
    {
        // Update
        //--------------------------------------------------------------
        accumulator += GetFrameTime();

        for (; accumulator >= step; accumulator -= step)
        {
            speed.x = (IsKeyDown(KEY_D) - IsKeyDown(KEY_A))*240.0f;

            if (resting && IsKeyPressed(KEY_SPACE))
            {
                speed.y = -580.0f;
                PlaySound(pop);
            }

            speed.y += 1250.0f*step;
            ball.x += speed.x*step;
            ball.y += speed.y*step;

            resting = (ball.y + radius >= GetScreenHeight());
            if (resting)
            {
                ball.y = GetScreenHeight() - radius;
                speed.y = 0.0f;
            }
        }

        // Draw
        //--------------------------------------------------------------
        BeginDrawing();
        ClearBackground(RAYWHITE);
        DrawText("SPACE to jump (sometimes it doesn't?)", 10, 10, 20, GRAY);
        DrawCircle((int)ball.x, (int)ball.y, radius, DARKGREEN);
        EndDrawing();
    }

    UnloadSound(pop);
    CloseAudioDevice();
    CloseWindow();

    return 0;
}
