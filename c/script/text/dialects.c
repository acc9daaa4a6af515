#include "dialects.h"

#define C_PROOFS "#include|#define |typedef |IsKeyPressed(KEY|IsKeyDown(KEY|GetFrameTime(|SDL_"
#define C_HINTS "float |void |int |bool |const float|0f|5f|->|struct |static "

static const Dialect dialects[LANGUAGE_COUNT] = {
    {.language = C, .name = "c", .line_comment = "//",
     .puts_type_first = true, .enforces_types = true, .divides_integers = true, .copies_vectors = true, .has_directives = true,
     .fraction_suffix = "f", .fraction_type = "float", .power = "powf",
     .proofs = C_PROOFS, .hints = C_HINTS},
    {.language = CPP, .name = "cpp", .line_comment = "//", .self_word = "this",
     .puts_type_first = true, .enforces_types = true, .divides_integers = true, .has_implicit_self = true, .copies_vectors = true, .has_directives = true,
     .fraction_suffix = "f", .fraction_type = "float", .power = "powf",
     .proofs = C_PROOFS "|::|public:|private:|using namespace|constexpr |nullptr",
     .hints = C_HINTS "|\nclass |auto |{};|{0}"},
    {.language = CSHARP, .name = "csharp", .line_comment = "//", .self_word = "this", .super_word = "base",
     .puts_type_first = true, .enforces_types = true, .divides_integers = true, .has_implicit_self = true, .copies_vectors = true, .has_directives = true,
     .fraction_suffix = "f", .fraction_type = "float", .power = "Mathf.Pow",
     .proofs = "using Unity|using System|MonoBehaviour|[SerializeField|Time.deltaTime|Time.fixedDeltaTime|Input.Get|Mathf.|void Update(|void FixedUpdate(|GetComponent<|Rigidbody|.AddForce(|transform.position +=|Vector2.up|Vector3.up",
     .hints = "float |void |int |bool |const float|0f|5f|public |private |new Vector|.Y |.X |.Y)|.Y +|foreach "},
    {.language = GDSCRIPT, .name = "gdscript", .blocks = INDENTATION, .line_comment = "#",
     .function_word = "func", .variable_words = "var const", .self_word = "self", .super_word = "super", .constructors = "_init",
     .enforces_types = true, .divides_integers = true, .has_implicit_self = true, .copies_vectors = true,
     .fraction_suffix = "", .power = "pow",
     .proofs = "\nfunc |\nextends |@export|onready var|move_and_slide|is_on_floor()|Input.is_action|_physics_process|export var|export(",
     .hints = "\nvar |:=|:\n|\nelif |delta|\n# | and | not "},
    {.language = GML, .name = "gml", .line_comment = "//", .function_word = "function", .variable_words = "var static globalvar", .self_word = "self",
     .has_directives = true, .fraction_suffix = "", .power = "power",
     .proofs = "place_meeting|keyboard_check|vk_space|vk_up|#macro|room_speed|place_free|image_xscale|sprite_index|move_and_collide(hsp",
     .hints = "global.|vsp|obj_|delta_time"},
    {.language = JAVA, .name = "java", .line_comment = "//", .self_word = "this", .super_word = "super",
     .puts_type_first = true, .enforces_types = true, .divides_integers = true, .has_implicit_self = true,
     .fraction_suffix = "f", .fraction_type = "float", .power = "(float) Math.pow",
     .proofs = "import java|import com.|Gdx.|static final |@Override|\nboolean |private boolean |public boolean |System.out|\npackage |final float ",
     .hints = "float |void |int |0f|5f|public |private |long "},
    {.language = JAVASCRIPT, .name = "javascript", .line_comment = "//", .function_word = "function", .variable_words = "var let const", .self_word = "this", .super_word = "super", .constructors = "constructor",
     .fraction_suffix = "", .power = "Math.pow",
     .proofs = "requestAnimationFrame|addEventListener|document.|createCanvas(|setInterval(|===|constructor(|\nlet |: number|getContext(|console.log",
     .hints = "function |\nconst |\nvar |this.|=>|Math.|) {|;\n"},
    {.language = LUA, .name = "lua", .blocks = END_KEYWORD, .line_comment = "--", .function_word = "function", .variable_words = "local", .constructors = "init initialize new",
     .has_self_parameter = true, .fraction_suffix = "",
     .proofs = "love.|\nlocal | then\n|\nend\n|\nelseif |function _update|~=| end\n",
     .hints = "function |\n--| then | do\n| and | not |btn("},
    {.language = PYTHON, .name = "python", .blocks = INDENTATION, .line_comment = "#", .function_word = "def", .super_word = "super", .constructors = "__init__",
     .has_self_parameter = true, .fraction_suffix = "", .power = "pow",
     .proofs = "pygame|\ndef |(self|__init__|= True|= False|while True",
     .hints = "self.|:\n|\nelif |\nimport |\n# | and | not |True"},
};

const Dialect *dialect_of(Language language) { return &dialects[language]; }

const Dialect *dialect_named(const char *name) {
    for (size_t i = 0; i < LANGUAGE_COUNT; i++)
        if (strcmp(dialects[i].name, name) == 0) return &dialects[i];
    return NULL;
}
