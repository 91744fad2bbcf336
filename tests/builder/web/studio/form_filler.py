"""Makes the item in a page's form into another, by clicking and typing alone."""

import json
import re
from functools import partial

from playwright.sync_api import expect

from hexadome_builder.packs.schema import shapes
from hexadome_builder.packs.yaml import spellings
from hexadome_builder.web.page_words import labeller, words
from hexadome_builder.web.studio.forms.values import option_for, value_at
from javascript import javascript

label = labeller("en")
WORDS = (shapes.Choice, shapes.Reference)


def saved(page):
    expect(page.locator("#saving")).to_have_text("Saved")


class FormFiller:
    def __init__(self, page):
        self.page = page

    def at(self, path, suffix=""):
        return self.page.locator(f'[data-at="{".".join(map(str, path))}{suffix}"]')

    def control(self, path, selector):
        return self.at(path).locator(f"> .control {selector}").first

    def held(self, path):
        return value_at(json.loads(self.page.evaluate(javascript("form-value"))), path)

    def changing(self, path, act):
        """Some controls ask the server before they change the value."""
        before = self.held(path)
        act()
        for _ in range(1200):
            if self.held(path) != before:
                return
            self.page.wait_for_timeout(50)
        raise AssertionError(f"Nothing changed at {path}")

    def pick(self, title, typed=None, end=""):
        self.page.locator("dialog input").fill(title if typed is None else typed)
        titles = self.page.locator("dialog .option > b")
        titles.filter(has_text=re.compile(f"^{re.escape(title)}{end}", re.IGNORECASE)).first.click()

    def record(self, path, record, wanted, step=None):
        """`step` is the path of the step whose panel has the fields."""
        for key in [key for key in self.held(path) if key not in wanted]:
            self.open(step)
            rivals = self.at((*path, key)).locator("> .label select")
            options = rivals.locator("option").all() if rivals.count() else []
            keys = (option.get_attribute("value") for option in options)
            if rival := next((each for each in keys if each in wanted), None):
                self.changing(path, lambda: rivals.select_option(rival))  # noqa: B023
            else:
                self.remove((*path, key))
        # Who decides is offered only once there is a `may` to decide on.
        for key in sorted((key for key in record.fields if key in wanted), key="used-by".__eq__):
            if self.held(path).get(key) != wanted[key]:
                self.open(step)
                self.field((*path, key), record.fields[key].shape, wanted[key], step)

    def open(self, step):
        if step and not self.at(step, "!").count():
            self.at(step).locator("> .line .phrase").first.press("Enter")

    def remove(self, path):
        while (held := self.held(path[:-1]).get(path[-1])) is not None:
            cross = self.at(path).locator("> .label .tool")
            if not cross.count():
                first = (*path, 0 if isinstance(held, list) else next(iter(held)))
                self.remove_entry(first)
            else:
                cross.click()

    def remove_entry(self, path):
        tools = self.at(path).locator("> .tools, > .line .tools").get_by_role("button").last
        (tools if self.at(path).count() else self.control(path[:-1], "button")).click()

    def field(self, path, shape, wanted, step):
        option = option_for(shape, wanted)
        holds_parts = isinstance(option, shapes.ListOf | shapes.MapOf) and isinstance(
            option.entry, shapes.Record | shapes.Verb
        )
        if not self.at(path).count() and not (holds_parts and self.at(path, "+").count()):
            self.add_field(path)
        if holds_parts:
            self.parts(path, option, wanted)
        elif isinstance(option, shapes.ListOf):
            self.word_list(path, wanted)
        else:
            self.single(path, shape, option, wanted, step)

    def add_field(self, path):
        def add():
            if self.at(path, "+").count():
                self.at(path, "+").click()
            else:
                self.at(path[:-1], "+").locator("> .more").click()
                self.pick(label(path[-1]), end="$")

        self.changing(path[:-1], add)

    def single(self, path, shape, option, wanted, step):
        held = self.held(path[:-1]).get(path[-1])
        is_word = isinstance(option, WORDS) or option is shapes.ABILITY
        if held == wanted:
            return
        if isinstance(shape, shapes.Either) and not is_word and option_for(shape, held) != option:
            choice = f"#{shape.options.index(option)}"
            self.changing(path[:-1], lambda: self.control(path, "select").select_option(choice))
        if path[-1] == "when":
            self.control(path, "button").click()
            self.page.locator(f'dialog .option[data-value="{wanted}"]').click()
        elif is_word:
            self.control(path, "select").select_option(wanted)
        elif isinstance(option, shapes.Record):
            self.record(path, option, wanted, step)
        elif option is shapes.RANGE:
            low, high = spellings.hex_range(str(wanted))
            if (high == 99) != str(self.held(path)).endswith("+"):
                self.at(path).get_by_role("button", name="No upper limit").click()
            for box, number in zip(self.at(path).locator("input").all(), (low, high), strict=False):
                box.fill(str(number))
                box.blur()
        elif option is shapes.FLAG:
            self.at(path).get_by_role("button", name="Yes" if wanted else "No", exact=True).click()
        else:
            self.control(path, "input").fill(str(wanted))

    def word_list(self, path, wanted):
        old = len(self.held(path[:-1]).get(path[-1], []))
        for word in wanted:
            if self.at(path).locator("> .control select").count():
                if old and word in self.held(path):
                    self.at(path, "+").select_option(index=1)
                    self.control(path, "button").click()
                self.at(path, "+").select_option(word)
            else:
                if not self.at(path, "!").count():
                    self.at(path, "+").click()
                name = re.compile(
                    f"^Add {word.rpartition('/')[2].replace('-', ' ')}", re.IGNORECASE
                )
                self.at(path, "!").get_by_role("button", name=name).click()
        for _ in range(old):
            self.control(path, "button").click()

    def parts(self, path, shape, wanted):
        """Each is made anew, from a blank one or from its verb's first recipe."""
        present = self.held(path[:-1]).get(path[-1], ())
        # Without its options, `any-of` would leave the form.
        kept = len(present) if path[-1] == "any-of" else 0
        for _ in () if kept else present:
            held = self.held(path)
            self.remove_entry((*path, 0 if isinstance(held, list) else next(iter(held))))
        for key, entry in wanted.items() if isinstance(wanted, dict) else enumerate(wanted):
            if not (kept and key < kept):
                if not self.at(path, "+").count():
                    self.open(path[:-2])
                self.changing(path[:-1], partial(self.add_part, path, shape, key, entry))
            if isinstance(shape.entry, shapes.Verb):
                ((verb, fields),) = entry.items()
                self.record((*path, key, verb), shapes.verbs()[verb], fields, (*path, key))
            else:
                self.record((*path, key), shape.entry, entry, self.step_around(path))

    def step_around(self, path):
        at = (n for n in reversed(range(2, len(path))) if isinstance(path[n - 1], int))
        return next((path[:n] for n in at if path[n] in shapes.verbs()), None)

    def add_part(self, path, shape, key, entry):
        self.at(path, "+").last.click()
        if isinstance(shape.entry, shapes.Verb):
            (verb,) = entry
            name = words("en")["verbs"].get(verb, verb.replace("-", " "))
            titles = self.page.locator("dialog .option > b")
            titles.filter(has_text=re.compile(f"^{re.escape(name)}$", re.IGNORECASE)).first.click()
        elif path[-1] != "any-of":
            self.pick("A blank one", key if isinstance(key, str) else "")
