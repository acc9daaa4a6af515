// Unity's 3D physics, which is PhysX. A query finds only the floor, whatever layers it asks for.
using System;
using Driver;

namespace UnityEngine
{
    public enum ForceMode { Force, Impulse, VelocityChange, Acceleration }

    public class Rigidbody : Component, ISimulated
    {
        public float mass = 1, drag;
        public bool useGravity = true, freezeRotation;
        public Vector3 velocity;
        Vector3 pendingAcceleration, pendingVelocity;

        public Vector3 position { get => Scene.position; set => Scene.position = value; }

        // These are Unity 6's names.
        public Vector3 linearVelocity { get => velocity; set => velocity = value; }
        public float linearDamping { get => drag; set => drag = value; }

        // Unlike in 2D, even an impulse waits for the next step.
        public void AddForce(Vector3 force, ForceMode mode = ForceMode.Force)
        {
            switch (mode)
            {
                case ForceMode.Force: pendingAcceleration += force / mass; break;
                case ForceMode.Acceleration: pendingAcceleration += force; break;
                case ForceMode.Impulse: pendingVelocity += force / mass; break;
                case ForceMode.VelocityChange: pendingVelocity += force; break;
            }
        }

        public void AddForce(float x, float y, float z, ForceMode mode = ForceMode.Force) =>
            AddForce(new Vector3(x, y, z), mode);

        bool ISimulated.Simulate(float dt)
        {
            if (useGravity) pendingAcceleration += Physics.gravity;
            velocity = (velocity + (pendingVelocity + dt * pendingAcceleration)) * Mathf.Clamp01(1 - dt * drag);
            pendingAcceleration = pendingVelocity = Vector3.zero;
            if (!Scene.Move(dt * velocity)) return false;
            velocity.y = 0;
            return true;
        }
    }

    public class Collider : Component
    {
        public Bounds bounds => Scene.PlayerBounds;
    }

    public class BoxCollider : Collider { }
    public class CapsuleCollider : Collider { }

    [Flags]
    public enum CollisionFlags { None = 0, Sides = 1, Above = 2, Below = 4 }

    // It is grounded only if its last move pushed into the floor. Its Min Move Distance is 0.
    public class CharacterController : Collider
    {
        public CollisionFlags collisionFlags { get; private set; }
        public Vector3 velocity { get; private set; }
        public bool isGrounded => collisionFlags == CollisionFlags.Below;

        public CollisionFlags Move(Vector3 motion)
        {
            Vector3 start = Scene.position;
            collisionFlags = Scene.Move(motion) ? CollisionFlags.Below : CollisionFlags.None;
            velocity = (Scene.position - start) / Time.deltaTime;
            return collisionFlags;
        }
    }

    // What a collision has in both 2D and 3D. It is always with the floor, at one point.
    public class FloorContact<Point> where Point : struct
    {
        public GameObject gameObject => Scene.floor;
        public Point[] contacts => new Point[contactCount];
        public int contactCount => 1;
        public Point GetContact(int index) => contacts[index];
    }

    public struct ContactPoint
    {
        public Vector3 normal => Vector3.up;
    }

    public class Collision : FloorContact<ContactPoint>
    {
        public Collider collider => new Collider { gameObject = Scene.floor };
    }

    public struct LayerMask
    {
        public int value;
        public static int GetMask(params string[] layerNames) => 1;
        public static implicit operator LayerMask(int bits) => new LayerMask { value = bits };
        public static implicit operator int(LayerMask mask) => mask.value;
    }

    public static class Physics
    {
        public static Vector3 gravity = new Vector3(0, -9.81f, 0);

        public static bool CheckSphere(Vector3 center, float radius, int layers = -1) => center.y <= radius;

        public static bool Raycast(
            Vector3 origin, Vector3 direction, float distance = Mathf.Infinity, int layers = -1) =>
            direction.y < 0 && origin.y <= -direction.normalized.y * distance;
    }
}
