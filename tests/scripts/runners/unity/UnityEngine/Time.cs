// The clock, and the coroutines that wait for it.
using System.Collections;
using System.Collections.Generic;
using Driver;

namespace UnityEngine
{
    public static class Time
    {
        public static float fixedDeltaTime = 0.02f;

        // Within a fixed step, these are the step's own time and length.
        public static double timeAsDouble { get; private set; }
        public static float deltaTime { get; private set; }

        public static float fixedTime { get; internal set; }
        public static float time => (float)timeAsDouble;
        public static float unscaledDeltaTime => deltaTime;
        public static float smoothDeltaTime => deltaTime;
        public static int frameCount => Timeline.frame + 1;

        internal static void Set(double now, double length)
        {
            timeAsDouble = now;
            deltaTime = (float)length;
        }
    }

    public class WaitForFixedUpdate { }

    public class WaitForSeconds
    {
        internal readonly float duration;
        public WaitForSeconds(float seconds) { duration = seconds; }
    }

    public class Coroutine
    {
        // Times that differ by less than this many seconds are the same.
        const double Noise = 1e-6;

        static readonly List<Coroutine> running = new List<Coroutine>();

        IEnumerator routine;
        double pausedAt;

        internal static Coroutine Start(IEnumerator routine)
        {
            var coroutine = new Coroutine { routine = routine };
            running.Add(coroutine);
            coroutine.Resume();
            return coroutine;
        }

        internal static void ResumeAfterFixedStep() =>
            running.FindAll(c => c.WaitsForFixedStep).ForEach(c => c.Resume());
        internal static void ResumeAfterUpdate() => running.FindAll(c => c.IsDue).ForEach(c => c.Resume());
        internal static void StopAll() => running.Clear();
        internal void Stop() => running.Remove(this);

        bool WaitsForFixedStep => routine.Current is WaitForFixedUpdate;

        // Whatever it waits for, a coroutine does not go on at the instant at which it paused.
        bool IsDue
        {
            get
            {
                double waited = Time.timeAsDouble - pausedAt;
                float duration = (routine.Current as WaitForSeconds)?.duration ?? 0;
                return !WaitsForFixedStep && waited >= Noise && waited >= duration - Noise;
            }
        }

        void Resume()
        {
            pausedAt = Time.timeAsDouble;
            if (!routine.MoveNext()) Stop();
        }
    }
}
