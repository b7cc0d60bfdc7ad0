"""Everything public, found from each public module's `__all__`."""

import importlib
import inspect
import pkgutil

import dominokit


def modules():
    """Each public module, by the prefix of its names."""
    # `torch` needs an extra that only scripts/test-torch installs.
    found = {each.name for each in pkgutil.iter_modules(dominokit.__path__)} - {"torch"}
    inner = sorted(name for name in found if name[0] != "_")
    return {"": dominokit} | {f"{n}.": importlib.import_module(f"dominokit.{n}") for n in inner}


def exported():
    """Each exported value, by a name such as "Game" or "env.Encoding"."""
    return {
        prefix + name: getattr(module, name)
        for prefix, module in modules().items()
        for name in module.__all__
    }


def members(cls):
    """The public names that the package gives a class, inherited ones too."""
    ours = [base for base in cls.__mro__ if base.__module__.startswith("dominokit")]
    names = {name for base in ours for name in (*vars(base), *inspect.get_annotations(base))}
    return sorted(name for name in names if name[0] != "_" or name == "__call__")


def signature(value):
    """The signature with no `self`; None for what cannot be called or has no constructor."""
    if not (callable(value) and (inspect.isclass(value) or inspect.isroutine(value))):
        return None
    is_declared = hasattr(value, "__signature__")
    if inspect.isclass(value) and inspect.isfunction(value.__init__) and not is_declared:
        value = value.__init__
    try:
        found = inspect.signature(value)
    except ValueError:
        return None
    return found.replace(parameters=[p for p in found.parameters.values() if p.name != "self"])


def written_in_python():
    """Each public class, function and method that is not native, by name."""
    found = exported()
    for name, cls in list(found.items()):
        if inspect.isclass(cls):
            found |= {f"{name}.{each}": getattr(cls, each, None) for each in members(cls)}
    native = ("Game", "View", "Position", "Move", "Lay", "Stream")
    return {
        name: value
        for name, value in found.items()
        if (inspect.isclass(value) or inspect.isfunction(value)) and name not in native
    }
