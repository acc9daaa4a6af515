// Runs a script in Unity's order. A frame reads its input, runs the fixed steps that are due, and then updates.
// The arguments are the script's library, its body, key, half height and floor tag, then each field and its value.
using System;
using System.Globalization;
using System.Reflection;
using UnityEngine;
using UnityEngine.InputSystem;

namespace Driver
{
    static class PlayerLoop
    {
        // A fixed step that ends this many seconds after its frame is late only by floating-point error.
        const double Noise = 1e-9;

        static double fixedClock;

        static void Main(string[] args)
        {
            CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
            Timeline.jumpKey = (KeyCode)Enum.Parse(typeof(KeyCode), args[2]);
            Scene.Build(Assembly.LoadFrom(args[0]), args[1], float.Parse(args[3]), args[4]);
            for (int i = 5; i < args.Length; i += 2) Scene.SetField(args[i], args[i + 1]);

            Time.Set(0, 1.0 / Timeline.fps);
            foreach (string message in new[] { "Awake", "OnEnable", "Start" }) Scene.Send(message);
            for (; Timeline.frame < Timeline.end; Timeline.frame++)
            {
                double frameEnd = (Timeline.frame + 1.0) / Timeline.fps;
                while (fixedClock + FixedStep <= frameEnd + Noise) RunFixedStep();
                RunUpdate(frameEnd);
            }
        }

        // The float nearest to 0.02 is a little less, and its error would add up.
        static double FixedStep => Math.Round(Time.fixedDeltaTime, 7);

        static void RunFixedStep()
        {
            fixedClock += FixedStep;
            Time.fixedTime = (float)fixedClock;
            Time.Set(fixedClock, Time.fixedDeltaTime);
            Scene.Send("FixedUpdate");
            Scene.Simulate();
            Coroutine.ResumeAfterFixedStep();
            Report();
        }

        static void RunUpdate(double time)
        {
            Time.Set(time, 1.0 / Timeline.fps);
            // PlayerInput sends its messages here. A plain button action sends none on release.
            if (Timeline.WasPressed) Scene.Send("OnJump", new InputValue());
            Scene.Send("Update");
            Coroutine.ResumeAfterUpdate();
            Scene.Send("LateUpdate");
            Report();
        }

        static void Report()
        {
            if (Timeline.frame >= Timeline.press - 1)
                Console.WriteLine($"sample {Timeline.frame} {Scene.position.y:G9}");
        }
    }
}
