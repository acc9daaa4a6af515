#include "raylib.h"
#include <vector>

namespace moon {
    const double g = 1.62;
    const double kick = 3.4;
    const double pixelsPerMetre = 40;
}

struct Rover {
    double distance = 0, altitude = 0, climb = 0;
};

void integrate(Rover& r, double dt)
{
    r.distance += 5 * dt;
    r.climb -= moon::g * dt / 2;
    r.altitude += r.climb * dt;
    r.climb -= moon::g * dt / 2;
    if (r.altitude < 0) r.altitude = r.climb = 0;
}

int main()
{
    InitWindow(800, 480, "Lab 3 - lunar rover");
    Rover rover;
    std::vector<double> craters{30, 75, 140};

    while (!WindowShouldClose())
    {
        if (IsKeyPressed(KEY_UP) && rover.altitude == 0)
            rover.climb = moon::kick;
        integrate(rover, GetFrameTime());

        BeginDrawing();
        ClearBackground(BLACK);
        for (auto c : craters)
            DrawCircle((c - rover.distance) * moon::pixelsPerMetre, 440, 30, GRAY);
        DrawRectangle(100, 400 - rover.altitude * moon::pixelsPerMetre, 50, 24, WHITE);
        DrawText(TextFormat("%.1f m", rover.distance), 10, 10, 20, WHITE);
        EndDrawing();
    }
    CloseWindow();
    return 0;
}
