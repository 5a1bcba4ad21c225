"""A Jinja environment in which a stranger's template can neither run code nor run for long."""

import functools
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from jinja2 import Template, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.environment import TemplateModule
from jinja2.runtime import Context, LoopContext, Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import Namespace
from markupsafe import soft_str

from pnp.faces.budget import Budget
from pnp.faces.fields import Fields
from pnp.faces.templates.card_reading import COLUMNS_READ, columns_read
from pnp.faces.templates.number_filters import key_meant, number_filters, number_tests
from pnp.faces.templates.selections import SELECTING, Selection, length_read, selecting
from pnp.faces.templates.source_lines import running_line
from pnp.faces.templates.text_sums import COMPARISONS, miscompared, number_in
from pnp.text.capitals import in_capitals
from referee.base import limits
from referee.base.patterns import compile_late

# These build their result in one step, as large as an argument says, before it could be weighed.
_UNBOUNDED_FILTERS = ("center", "indent", "wordwrap", "pprint", "urlize", "tojson", "random")
_UNBOUNDED_METHODS = frozenset(("center", "ljust", "rjust", "expandtabs", "translate", "to_bytes"))
_HUGE_WIDTH = compile_late(r"[%:][^%:a-zA-Z}]*(\d{4}|\*|\{)")
_MULTIPLYING = ("replace", "join", "zfill", "batch", "slice", "round", "sum")
_MOST_NOTED = 20
_COLLECTIONS = (list, tuple, dict)
_SEQUENCES = (str, list, tuple, range)


class TooMuchWorkError(Exception):
    pass


class _Namespace(Namespace):
    def __repr__(self) -> str:
        return "namespace"


class _MeteredCode(CodeGenerator):
    """Compiles templates so that loops, joins and lists report what they cost."""

    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        for loop in node.find_all(nodes.For):
            loop.iter = nodes.Filter(loop.iter, "_metered", [nodes.Const(_size(loop))], [], None, None)
            loop.iter.set_lineno(loop.lineno).set_environment(self.environment)
        super().visit_Template(node, frame)
        self.writeline(f"{COLUMNS_READ} = {columns_read(node)!r}")

    def _weighed(self, visit: Callable[[Any, Frame], None], node: nodes.Node, frame: Frame) -> None:
        self.write("environment.weighed(")
        visit(node, frame)
        self.write(")")

    def visit_Concat(self, node: nodes.Concat, frame: Frame) -> None:
        self._weighed(super().visit_Concat, node, frame)

    def visit_Compare(self, node: nodes.Compare, frame: Frame) -> None:
        left, right = node.expr, node.ops[0].expr
        if len(node.ops) > 1 or any(
            isinstance(side, nodes.Const) and number_in(side.value) is None for side in (left, right)
        ):
            super().visit_Compare(node, frame)
            return
        self.write(f"environment.compared({node.ops[0].op!r}, ")
        self.visit(left, frame)
        self.write(", ")
        self.visit(right, frame)
        self.write(")")

    def visit_List(self, node: nodes.List, frame: Frame) -> None:
        self._weighed(super().visit_List, node, frame)

    def visit_Dict(self, node: nodes.Dict, frame: Frame) -> None:
        self._weighed(super().visit_Dict, node, frame)

    def visit_Tuple(self, node: nodes.Tuple, frame: Frame) -> None:
        if node.ctx == "load":
            self._weighed(super().visit_Tuple, node, frame)
        else:
            super().visit_Tuple(node, frame)


def _size(loop: nodes.For) -> int:
    """The characters that one turn of a loop writes whatever its values."""
    return sum(len(data.data) for data in loop.find_all(nodes.TemplateData))


class Sandbox(ImmutableSandboxedEnvironment):
    """Call `start` before each render: the limits hold for one face or booklet."""

    code_generator_class = _MeteredCode
    intercepted_binops = frozenset(("+", "*", "**", "%"))

    def __init__(self, budget: Budget, language: str = "en", **options: Any) -> None:
        # The optimiser would work out constant expressions while compiling, unmetered.
        super().__init__(optimized=False, **options)
        self._budget = budget
        self.start()
        self._written: dict[tuple[Any, ...], str] = {}
        self.loaded: dict[str, Template] = {}
        self._own_functions: dict[int, Callable[..., Any]] = {}
        for name in _UNBOUNDED_FILTERS:
            del self.filters[name]
        del self.globals["lipsum"]
        self.globals["namespace"] = _Namespace
        self.filters.update(number_filters(self._note_text_sum))
        self.filters.update({name: selecting(self.filters[name]) for name in SELECTING})
        self.filters["upper"] = lambda value: in_capitals(soft_str(value), language)
        self.tests.update(number_tests())
        self.filters = {name: self._metered_filter(name, function) for name, function in self.filters.items()}
        self.filters["length"] = self.filters["count"] = len  # It takes no time, whatever it is given.
        self.filters["_metered"] = self._metered_loop

    def offer(self, values: Mapping[str, Any]) -> None:
        """To every template. Functions among them are ours, so a call need not ask each time whether they are safe."""
        self.globals.update(values)
        plain = (value for value in values.values() if callable(value) and not hasattr(value, "jinja_pass_arg"))
        self._own_functions.update({id(function): function for function in plain})

    def get_template(self, name: Any, parent: str | None = None, globals: Any = None) -> Template:
        """Jinja's own cache takes a lock and a weak reference, at every {% import %} on every card."""
        if type(name) is not str or globals:
            return super().get_template(name, parent, globals)
        return self.loaded.get(name) or self.loaded.setdefault(name, super().get_template(name))

    def render(self, template: Template, values: Mapping[str, Any]) -> str:
        """As Template.render, which would list all the globals' names anew for each card."""
        context = Context(self, {**template.globals, **values}, template.name, template.blocks)
        try:
            return "".join(template.root_render_func(context))
        except Exception:
            self.handle_exception()

    def start(self, remember: bool = True) -> None:
        self._remember = remember
        # Where text was reckoned with as if it were a number, by which operator, and the texts.
        self.text_sums: dict[tuple[str, str], list[str]] = {}
        self._steps = limits.TEMPLATE_STEPS
        # Text is counted again by each macro that passes it on.
        self._characters = limits.TEMPLATE_CHARACTERS * 5

    def once(self, macro: Macro, *arguments: Any) -> Any:
        """What a macro writes, remembered: the cards of a long deck share most of their drawing."""
        if not self._remember:
            return macro(*arguments)
        # Cells that compare as equal may be shown differently.
        key = (macro, *[str(value) if isinstance(value, str) else value for value in arguments])
        if (written := self._written.get(key)) is None:
            written = macro(*arguments)
            # Else what differs from card to card would crowd out what the next part's cards share.
            if len(self._written) >= 500:
                self._written.clear()
            if len(written) < 50_000:
                self._written[key] = written
        return written

    def spend(self, steps: int, characters: int = 0) -> None:
        self._steps -= steps
        self._characters -= characters
        if self._steps < 0 or self._characters < 0:
            raise TooMuchWorkError
        if steps:
            self._budget.check()

    def weighed(self, value: Any) -> Any:
        """Charge for a value by the size that it would have if it were written out."""
        if isinstance(value, str):
            self._characters -= len(value)
            if self._characters < 0:
                raise TooMuchWorkError
        elif type(value) in _COLLECTIONS:
            self.spend(len(value) // 8, len(value) * 8)
            for item in (*value, *value.values()) if isinstance(value, dict) else value:
                self.weighed(item)
        elif type(value) is int and value.bit_length() > 1024:
            raise TooMuchWorkError
        return value

    def getattr(self, obj: Any, attribute: str) -> Any:
        if isinstance(obj, Fields):
            return obj[attribute] if attribute in obj else self.undefined(obj=obj, name=attribute)
        if type(obj) is TemplateModule and type(macro := vars(obj).get(attribute)) is Macro:
            return macro
        return super().getattr(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        return super().getitem(obj, key_meant(obj, argument) if type(obj) is dict else argument)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        # A partial shows its arguments, which may be the kit itself.
        closed = isinstance(obj, Fields | functools.partial)
        barred = closed or (attr in _UNBOUNDED_METHODS and isinstance(obj, str | bytes | int))
        return not barred and super().is_safe_attribute(obj, attr, value)

    def wrap_str_format(self, value: Any) -> Callable[..., str] | None:
        wrapped = super().wrap_str_format(value)
        if wrapped:
            _check_format(value.__self__)
        return wrapped

    def call(__self, __context: Context, __obj: Any, *args: Any, **kwargs: Any) -> Any:
        __self.spend(1)
        # Jinja adds these to every call in a loop or a block, for functions that take the context.
        if kwargs and (type(__obj) is Macro or id(__obj) in __self._own_functions):
            kwargs.pop("_loop_vars", None)
            kwargs.pop("_block_vars", None)
        if id(__obj) in __self._own_functions:
            return __self.weighed(__obj(*args, **kwargs))
        if type(__obj) is Macro:
            if __obj.catch_varargs or __obj.catch_kwargs:
                __self.weighed((args, kwargs.copy()))
            return __self.weighed(__obj(__context.eval_ctx, *args, **kwargs))
        if isinstance(owner := getattr(__obj, "__self__", None), str | bytes):
            __self._check_product(__obj.__name__, (owner, *args, *kwargs.values()))
        elif type(owner) is dict and __obj.__name__ == "get" and args:
            args = (key_meant(owner, args[0]), *args[1:])
        elif isinstance(__obj, LoopContext):
            args = (__self._metered_loop(args[0], 100), *args[1:]) if args else args
        return __self.weighed(super().call(__context, __obj, *args, **kwargs))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if type(left) is float or type(right) is float:
            return self.binop_table[operator](left, right)
        if operator == "**" and isinstance(right, int) and abs(right) > 1024:
            raise TooMuchWorkError
        if operator == "%" and isinstance(left, str):
            _check_format(left)
        if (
            operator in "+*"
            and (isinstance(left, str) or isinstance(right, str))
            and number_in(left) is not None
            and number_in(right) is not None
        ):
            self._note_text_sum(operator, left, right)
        if operator == "*":
            for sequence, times in ((left, right), (right, left)):
                if isinstance(times, int) and isinstance(sequence, str | bytes | list | tuple):
                    self.spend(0, len(sequence) * max(times, 0) * 8)
        return self.weighed(self.binop_table[operator](left, right))

    def compared(self, name: str, left: Any, right: Any) -> Any:
        result = COMPARISONS[name](left, right)
        if (isinstance(left, str) or isinstance(right, str)) and miscompared(name, left, right, result):
            self._note_text_sum("==", left, right)
        return result

    def _note_text_sum(self, operator: str, *sides: Any) -> None:
        # The line is looked up only now, so that sound sums pay nothing for it.
        if source := running_line():
            texts = self.text_sums.setdefault((source, operator), [])
            texts += [side for side in sides if isinstance(side, str) and len(texts) < _MOST_NOTED]

    def _check_product(self, name: str, arguments: Iterable[Any]) -> None:
        """Refuse a call whose result could be as long as its arguments multiplied together."""
        if name in _MULTIPLYING:
            sizes = [abs(a) if isinstance(a, int) else len(a) if hasattr(a, "__len__") else 1000 for a in arguments]
            *_, second, first = sorted((1, 1, *sizes))
            if first * second > limits.TEMPLATE_CHARACTERS * 5 or (name in ("round", "slice") and sizes[-1] > 10_000):
                raise TooMuchWorkError

    def _metered_filter(self, name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        skipped = int(hasattr(function, "jinja_pass_arg"))
        may_multiply = name in _MULTIPLYING

        @functools.wraps(function)
        def metered(*args: Any, **kwargs: Any) -> Any:
            subject = args[skipped]
            size = len(subject) if isinstance(subject, _SEQUENCES) else 0
            self.spend(1 + (length_read(subject) if type(subject) is Selection else size) // 8)
            if name == "format":
                _check_format(str(subject))
            elif may_multiply and len(args) + len(kwargs) > skipped + 1:
                self._check_product(name, (*args[skipped + (name == "round") :], *kwargs.values()))
            return self.weighed(function(*args, **kwargs))

        return metered

    def _metered_loop(self, items: Iterable[Any], characters: int) -> Iterator[Any]:
        for item in items:
            self.spend(1, characters)
            yield item


def _check_format(pattern: str) -> None:
    if _HUGE_WIDTH.search(pattern):
        raise TooMuchWorkError
