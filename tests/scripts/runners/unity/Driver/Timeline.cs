// Holds the number of the current frame, and the state of the jump key that follows from it.
using System;
using UnityEngine;

namespace Driver
{
    static class Timeline
    {
        static readonly int[] numbers =
            Array.ConvertAll(Environment.GetEnvironmentVariable("JUMP_TIMELINE").Split(' '), int.Parse);
        public static readonly int fps = numbers[0], press = numbers[1], release = numbers[2], end = numbers[3];

        public static int frame;
        public static KeyCode jumpKey;

        // A press or a release shows for one whole frame: in its Update, and in however many fixed steps it has.
        public static bool WasPressed => frame == press;
        public static bool WasReleased => frame == release;
        public static bool IsHeld => press <= frame && frame < release;
    }
}
