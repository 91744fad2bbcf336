"""What the bot would do in a person's place, as the click that does it."""

from hexadome_builder.web.table.play.gestures import Move, folded
from hexadome_builder.web.table.play.session import STAGE, Table
from hexadome_builder.web.table.play.walking import mover_of, routes
from hexadome_engine.bots.sensible import SensibleBot
from hexadome_engine.state.options import PASS, PickFirstSide, PickPiece, Walk
from hexadome_engine.state.questions import Question
from hexadome_engine.state.view import Look


def hint(table: Table) -> Move:
    """The bot reads only what the seat may know."""
    game, question = table.game, table.asked()
    if guide := table.guide:
        return guide.next_move(game, question, len(game.given))[0]
    if question.about == STAGE:
        return Move(question.options[0].label)
    bot, look = SensibleBot(0, question.seat), Look(game, game.seats[question.seat])
    if (asked := folded(game, question)) is not question:
        options = tuple(each for each in asked.options if not isinstance(each, PickFirstSide))
        question = Question(asked.seat, asked.topic, options, asked.about)
    if question.topic == "plan":
        worths = dict(zip(question.labels, bot.worths(question, look), strict=True))
        first, *then = sorted(worths, key=lambda label: -worths[label])
        return Move(first, then)
    option = bot.choose(question, look)
    if question.topic != "activation" or option is PASS or game.activation is None:
        return Move(option.label)
    plan, mover = bot.plan(question, look), mover_of(game, game.activation.piece)
    walks = isinstance(option, Walk) or (mover and option.value is mover.action)
    if walks and plan.destination in routes(game, game.activation) and plan.destination is not None:
        return Move(walk=game.grid.labels[plan.destination])
    target = plan.steps[0].target if plan.steps and plan.steps[0].label == option.label else None
    return Move(option.label, [PickPiece(target, game.grid).label] if target else [])
