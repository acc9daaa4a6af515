// Unity's 2D physics, which is Box2D. A query finds only the floor, whatever layers it asks for.
using Driver;

namespace UnityEngine
{
    public enum ForceMode2D { Force, Impulse }

    public class Rigidbody2D : Component, ISimulated
    {
        public float mass = 1, gravityScale = 1, drag;
        public bool freezeRotation;
        public Vector2 velocity;
        Vector2 totalForce;

        public Vector2 position { get => Scene.position; set => Scene.position = value; }

        // These are Unity 6's names.
        public Vector2 linearVelocity { get => velocity; set => velocity = value; }
        public float linearVelocityX { get => velocity.x; set => velocity.x = value; }
        public float linearVelocityY { get => velocity.y; set => velocity.y = value; }
        public float linearDamping { get => drag; set => drag = value; }

        public bool IsTouchingLayers(int layers = -1) => Scene.isTouchingFloor;

        // An impulse acts at once. Forces add up, and act for the length of the next step.
        public void AddForce(Vector2 force, ForceMode2D mode = ForceMode2D.Force)
        {
            if (mode == ForceMode2D.Force) totalForce += force;
            else velocity += force / mass;
        }

        bool ISimulated.Simulate(float dt)
        {
            Vector2 acceleration = gravityScale * Physics2D.gravity + totalForce / mass;
            totalForce = Vector2.zero;
            velocity = (velocity + dt * acceleration) / (1 + dt * drag);
            if (!Scene.Move(dt * velocity)) return false;
            velocity.y = 0;
            return true;
        }
    }

    public class Collider2D : Behaviour
    {
        internal static readonly Collider2D floor = new Collider2D { gameObject = Scene.floor };
        public Bounds bounds => Scene.PlayerBounds;
        public bool IsTouchingLayers(int layers = -1) => Scene.isTouchingFloor;
    }

    public class BoxCollider2D : Collider2D { }
    public class CapsuleCollider2D : Collider2D { }
    public class CircleCollider2D : Collider2D { }

    public struct ContactPoint2D
    {
        public Vector2 normal => Vector2.up;
    }

    public class Collision2D : FloorContact<ContactPoint2D>
    {
        public Collider2D collider => Collider2D.floor;
    }

    public struct RaycastHit2D
    {
        public Collider2D collider;
        public float distance;
        public static implicit operator bool(RaycastHit2D hit) => hit.collider;
    }

    public static class Physics2D
    {
        public static Vector2 gravity = new Vector2(0, -9.81f);

        public static Collider2D OverlapCircle(Vector2 center, float radius, int layers = -1) =>
            Physics.CheckSphere(center, radius) ? Collider2D.floor : null;

        public static Collider2D OverlapBox(Vector2 center, Vector2 size, float angle, int layers = -1) =>
            OverlapCircle(center, size.y / 2);

        public static RaycastHit2D Raycast(
            Vector2 origin, Vector2 direction, float distance = Mathf.Infinity, int layers = -1) =>
            Physics.Raycast(origin, direction, distance)
                ? new RaycastHit2D { collider = Collider2D.floor, distance = origin.y }
                : new RaycastHit2D();

        public static RaycastHit2D BoxCast(
            Vector2 center, Vector2 size, float angle, Vector2 direction, float distance, int layers = -1) =>
            Raycast(new Vector2(center.x, center.y - size.y / 2), direction, distance);
    }
}
