"""Runs inside Pyodide: stand-ins for the C parts of pygbag's runtime.

Once they are in place, boot() hands over to pygbag's own Python start-up code,
which runs the template's script, installs pygame and runs main.py.
"""

import asyncio
import inspect
import os
import sys
import types
import weakref

import js
from pyodide.code import run_js
from pyodide.ffi import JsException, JsProxy, create_proxy

ASSETS = "/data/data/org.python/assets"

# Pyodide has these and pygbag's trimmed standard library does not.
ABSENT = """bdb cProfile cmd concurrent.futures.process dbm doctest fileinput graphlib
    logging.config multiprocessing.pool pdb pickletools profile pstats sched shelve
    statistics timeit tracemalloc unittest.mock wave encodings.ascii encodings.cp1252
    encodings.latin_1 xml.sax"""


class AbsentModules:
    @staticmethod
    def find_spec(name, path=None, target=None):
        if name in ABSENT.split():
            raise ModuleNotFoundError(f"No module named {name!r} in pygbag's runtime", name=name)


# --- platform.window: narrowed to the values that pygbag's bridge can carry ---

js_get = run_js("(object, key) => object[key]")
js_set = run_js("(object, key, value) => { object[key] = value ?? null }")
js_call = run_js("(f, self, ...args) => f.apply(self, args.map((arg) => arg ?? null))")


def to_python(value, owner=None):
    if isinstance(value, JsProxy):
        return JsObject(value, owner)
    if type(value) is int and not -(2**31) <= value < 2**31:
        return float(value)
    return value


def to_javascript(value):
    if isinstance(value, JsObject):
        return value._raw
    if isinstance(value, int) and not -(2**31) <= value < 2**31:
        raise OverflowError("pygbag passes only 32-bit integers to JavaScript")
    if isinstance(value, str):  # it goes as a C string of UTF-8, and is read as Latin-1
        return "".join(map(chr, value.encode().partition(b"\0")[0]))
    if value is None or isinstance(value, (int, float)):
        return value
    if inspect.isfunction(value) or inspect.ismethod(value):
        return weak_callback(value)
    raise TypeError(f"pygbag cannot pass a {type(value).__name__} to JavaScript")


def weak_callback(function):
    """JavaScript does not keep a callback alive, and surplus arguments are dropped."""
    bound = inspect.ismethod(function)
    reference = weakref.WeakMethod(function) if bound else weakref.ref(function)
    code = function.__code__
    count = None if code.co_flags & inspect.CO_VARARGS else code.co_argcount - bound

    def relay(*args):
        target = reference()
        return target and to_javascript(target(*map(to_python, args[:count])))

    return create_proxy(relay)


def cross(operation, *args):
    try:
        return operation(*args)
    except JsException as error:
        kind = {"TypeError": TypeError, "SyntaxError": SyntaxError}.get(error.name, Exception)
        raise kind(error.message) from None


class JsObject:
    def __init__(self, raw, owner=None):
        vars(self).update(_raw=raw, _owner=owner)

    def __getattr__(self, key):
        return to_python(cross(js_get, self._raw, to_javascript(key)), self._raw)

    def __setattr__(self, key, value):
        cross(js_set, self._raw, to_javascript(key), to_javascript(value))

    __getitem__ = __getattr__
    __setitem__ = __setattr__

    def __call__(self, *args):
        return to_python(cross(js_call, self._raw, self._owner, *map(to_javascript, args)))

    def __iter__(self):
        return map(to_python, self._raw)

    def __next__(self):
        return to_python(next(self._raw))

    def __str__(self):
        return self.toString()


# --- the built-in modules, and the loop that the animation frame turns ---


def add_module(name, **members):
    sys.modules[name] = module = types.ModuleType(name)
    vars(module).update(members)


def add_builtin_modules():
    window = JsObject(js.window)
    names = "window document navigator console fetch alert confirm prompt Array Audio File"
    names += " Object Reflect"
    add_module("embed_browser", **{name: window[name] for name in names.split()})
    add_module("embed_emscripten")
    idle = "run preload flush prompt set_ps1 set_ps2 log warn"
    add_module(
        "embed",
        **dict.fromkeys(idle.split(), lambda *args: None),
        counter=lambda: 1,
        preloading=lambda: 0,
        readline=lambda: "",
        run_script=lambda code, delay=0: js.eval(code),
    )


class FrameLoop(asyncio.BaseEventLoop):
    """An event loop that never waits: the browser calls it again next frame."""

    _selector = types.SimpleNamespace(select=lambda timeout: [])

    def _process_events(self, events):
        pass

    def _write_to_self(self):
        pass


def boot(page_script):
    add_builtin_modules()
    asyncio._set_running_loop(FrameLoop())
    sys.meta_path.insert(0, AbsentModules)
    for name in ABSENT.split():
        sys.modules.pop(name, None)
    sys.stdout.reconfigure(line_buffering=True)
    os.environ["PYGBAG"] = "1"
    sys.path.append(f"{ASSETS}/site-packages")
    os.chdir(f"{ASSETS}/site-packages")
    with open(f"{ASSETS}/__main__.py", "w") as file:
        file.write(page_script)

    main = vars(sys.modules["__main__"])
    main["PyConfig"] = {
        "argv": [js.location.hash[1:]],
        "orig_argv": js.decodeURI(js.location.search[1:]).split("&"),
        "executable": "python",
        "dev_mode": -1,
        "interactive": False,
    }
    with open(f"{ASSETS}/pythonrc.py") as file:
        exec(compile(file.read(), file.name, "exec"), main)
    exec(f"import asyncio; asyncio.run(import_site('{ASSETS}/__main__.py'))", main)


def step():
    sys.modules["aio"].step()
