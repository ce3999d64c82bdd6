## Judging a plan of `procura-best`.

plan-wanted = um plano que coloque ({ $pieces }) sem perder; o melhor faz { $optimum } pontos
plan-weak = o plano é válido, e faz { $points } de { $optimum } pontos possíveis
plan-no-list = isto não é uma lista de ações
plan-length =
    o plano tem { $actions } { $actions ->
        [one] ação
       *[other] ações
    } para { $pieces } { $pieces ->
        [one] peça
       *[other] peças
    }
plan-illegal = a ação { $number } não é uma configuração da peça { $piece } entre as paredes
plan-loses = a ação { $number } chega à linha 17 e perde o jogo
secret-game = Num jogo que não foi divulgado, o plano coloca todas as peças e faz o máximo de pontos.
