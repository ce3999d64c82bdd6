## Judging a plan of `procura-best`.

plan-wanted = a plan that places ({ $pieces }) without losing; the best wins { $optimum }
plan-weak = the plan is legal, and wins { $points } of a possible { $optimum }
plan-no-list = this is not a list of actions
plan-length =
    the plan has { $actions } { $actions ->
        [one] action
       *[other] actions
    } for { $pieces } { $pieces ->
        [one] piece
       *[other] pieces
    }
plan-illegal = action { $number } is not a shape of the piece { $piece } between the walls
plan-loses = action { $number } reaches row 17 and loses the game
secret-game = In a game that was not handed out, the plan places every piece and wins all that it can.
