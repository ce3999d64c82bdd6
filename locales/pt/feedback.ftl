## Verdicts.

verdict-pass = passou
verdict-wrong = errado
verdict-error = erro
verdict-timeout = tempo esgotado
verdict-memory = memória esgotada
verdict-blocked = bloqueado
verdict-grader-error = falha do avaliador

## Labels, in the terminal and in an LMS.

label-graded = avaliado
label-problem = problema
label-check = a verificar
label-note = observação
label-warning = aviso
label-adjusted = ajuste
label-comment = comentário
label-given = dado
label-form = forma
label-expected = esperado
label-actual = obtido
no-mark = sem nota
total = total
hidden-cases = { $title } (casos ocultos)
late-days =
    Entregue com { $count } { $count ->
        [one] dia
       *[other] dias
    } de atraso.
late-hours =
    Entregue com { $count } { $count ->
        [one] hora
       *[other] horas
    } de atraso.

## A loss.

loses = perde { $marks }
loses-in =
    perde { $marks } em { $lost } de { $cases } { $cases ->
        [one] caso
       *[other] casos
    }
forfeit = Desse valor, { $marks } vem de casos que são cotados em conjunto com estes.
at-fault = A causa está em:
paste-this = Para ver a falha, carregue o seu ficheiro e cole isto:
the-rule = A regra, { $id }: { $rule }
also = também { $case }: { $message }
more-with-all = e mais { $more } (--all mostra tudo)
blocked-since = Por avaliar: { $functions }. Motivo: { $reason }.
blocked-worth = Os casos por avaliar valem { $marks } no total.
carried = Não perderam cotação por erros herdados: { $functions }.
class-unopened =
    Sem nota, { $count } { $count ->
        [one] entrega
       *[other] entregas
    } que não foi possível abrir:

## Grading on every save.

watch-first = Primeiro { $function }, que falhou da última vez:
watch-whole = Agora tudo:
watch-waiting = À espera da próxima gravação. Ctrl-C termina.

## The feedback page.

page-feedback = correção
page-graded = Avaliado:
page-no-mark = Ainda sem nota
page-unopened = Não foi possível abrir o seu trabalho. Isso não é um zero: pergunte ao docente como o pode entregar de novo.
page-grader-failed = O avaliador falhou nesta entrega. A culpa não é sua, e isso não é um zero.
page-from-teacher = Do docente
page-automatic = A nota automática foi { $marks }.
page-unread = O que não foi possível ler
page-why-lost = Porque se perdeu cotação
page-fix-first = Corrija isto primeiro
page-your-code = O seu código, em
page-all-passed = Passou em todos os casos
page-once = Cada erro só conta uma vez
page-carried = Estas não perderam cotação pelo erro de uma função de que dependem:
page-warnings = Avisos
page-other-cases =
    Mais { $count } { $count ->
        [one] caso
       *[other] casos
    }
page-not-judged = Ainda por avaliar
page-blocked-worth = Estes casos valem { $marks } no total.
page-marks = Classificação
page-part = Parte
page-mark = Nota
page-out-of = Cotação
page-row = Linha
page-cells-differ = As casas assinaladas diferem.
page-footer = Escrito pelo gabarito.

## Hints.

hint-lines =
    { $count ->
        [one] Veja esta linha:
       *[other] Veja estas linhas, a começar pela mais provável:
    }
hint-fix =
    Com esta alteração de { $characters } { $characters ->
        [one] carácter
       *[other] caracteres
    } em { $place }, passa nos testes:

## A semester's comments.

semester-absent = faltou
semester-nothing = { $part }: nada foi entregue
semester-replaces = { $resit } substitui { $parts }
semester-and = {" "}e{" "}
