## Why a case did not earn full marks.

grader-failed = o avaliador falhou: { $cause }
after-earlier-calls = depois de outras chamadas, { $mismatch }
looks-inside = { $functions } só funciona com a sua própria representação; com outra, { $mismatch }
blocked-by-one = não se pode avaliar enquanto { $function } não funcionar
blocked-by-several = não se pode avaliar enquanto uma destas estiver errada: { $functions }
constant = { $function } devolve sempre { $answer }, pelo que nada ganha quando isso calha estar certo
out-of-time = o trabalho já tinha esgotado o seu tempo total
no-repair = o trabalho não carrega com as substitutas corretas
easier-game-failed = não foi jogado, porque um jogo mais fácil excedeu o limite
no-code = não há código para executar
refused = a disciplina teria recusado este ficheiro: { $why }
hidden-case-lost = falhou um caso oculto

## Why a function is not defined.

absent-unreadable = não é possível ler { $function }: { $why }
absent-uncompiled = { $function } não compila: { $message }
absent-elsewhere = { $function } não está em CL-USER, onde correm os testes: veja o in-package em { $place }
absent-nested = { $function } está no ficheiro, mas não fica definida ao carregá-lo: estará dentro de outra forma?
absent-misspelt = falta { $function }; será { $near }, com outro nome?
absent = falta { $function }

## What was wanted, and what came.

wanted-no-error = nenhum erro
wanted-error = um erro
wanted-t = o próprio T
wanted-silence = que nada fosse escrito no ecrã
wanted-nothing-more = mais nada
wanted-by-test = um valor `it` para o qual { $test }
it-printed = escreveu "{ $text }"
output-goes-on = a saída esperada continua depois da última forma
never-ran = a forma nunca foi executada
earns-a-share = a resposta é válida, e ganha { $percent }% da cotação
not-such-a-value = { $value } não é um valor desses
test-does-not-apply = o teste não se pode aplicar a este valor: { $message }
course-test = O { $test } da disciplina escreve o que deve.
actual-error = erro do Lisp: { $message }
actual-stopped = { $what }
in-calls = (em { $calls })
called-by = , chamada por{" "}
expected-and-got = esperava-se { $expected }, obteve-se { $actual }
cells-same = as mesmas casas, num valor de outro tipo
cells-differ =
    { $count ->
        [one] difere a casa da linha { $row }, coluna { $column }
       *[other] diferem { $count } casas, a partir da linha { $row }, coluna { $column }
    }
replaces-functions = Isto substitui algumas das suas funções: no fim, volte a carregar o ficheiro.

## How a Lisp stopped.

stop-memory = esgotou a memória
stop-stack = esgotou a pilha: uma recursão demasiado funda, ou sem fim
stop-cpu = não terminou em { $seconds } s de processador
stop-time = não terminou a tempo
stop-flooding = { $what }, a escrever sem parar no ecrã
stop-file = escreveu um ficheiro acima do tamanho permitido
stop-files = escreveu ficheiros acima do tamanho permitido
stop-quit = terminou o Lisp
stop-crash = deitou o Lisp abaixo (sinal { $signal })
stop-processes = lançou demasiados processos
stop-asleep = ficou à espera para lá do tempo permitido
stop-wall = excedeu o limite de tempo real

## Which files were graded.

not-read = não foi lido: { $why }
no-source = não há código Lisp para avaliar: isto é { $content }
no-files = não há código Lisp para avaliar: não há ficheiros
another-assignment =
    isto deve ser outro trabalho: de { $asked } { $asked ->
        [one] nome
       *[other] nomes
    } que este pede, define { $defined }, e ainda { $others } { $others ->
        [one] outra função
       *[other] outras funções
    }
belongs-to = isto é de outro trabalho: avalie-o com --assignment { $name }
unopened = não há nota: o trabalho pode estar no que não foi possível abrir
maybe-one-submission = cada ficheiro daqui foi avaliado como uma entrega; se juntos forem uma só, avalie a pasta com --single
chosen-by-policy = os ficheiros foram escolhidos pelo docente
named-like-spare = foi avaliado, embora tenha nome de cópia ou de teste
named-like-model = foi avaliado, embora possa ser a solução dos docentes
defined-twice = { $file } também define { $function }; conta o último a ser carregado
loaded-in-order = nenhum ficheiro carrega os outros; foram carregados por esta ordem: { $files }
loads-what-is-absent = carrega o que não está na entrega: { $files }
left-out = posto de parte: { $why }
left-out-narrowly = posto de parte, por pouco: { $why }
left-out-though-used = posto de parte: { $why }; mas a solução usa { $name }, que ele define
left-out-as = posto de parte: é { $content }
and-more = { $first } e mais { $more }
omitted-support = usa-se antes o ficheiro de apoio da disciplina
omitted-same = é igual a { $file }
omitted-for-rival = preferiu-se { $file }, que define { $names }
same-names = { $count } dos mesmos nomes
omitted-unneeded = a solução não precisa dele
ground-delivery = este é de outra entrega
ground-staff = este tem nome de solução dos docentes
ground-completeness = este está menos completo
ground-loaded = nada carrega este
ground-spare = este tem nome de cópia ou de teste
ground-final = este não tem nome de versão final
ground-date = este é mais antigo
ground-depth = este está dentro de mais pastas
ground-number = este tem um número mais baixo

## Why a file was not opened, and what it was.

archive-damaged = não é possível ler o arquivo ({ $cause })
archive-password = está protegido por palavra-passe
archive-repeats = o zip tem vários ficheiros com o mesmo caminho, e só o último foi lido
archive-escapes = o caminho { $path } sai da sua pasta no arquivo
past-folders = há pastas dentro de pastas para lá do limite de { $most }
past-archives = há arquivos dentro de arquivos para lá do limite de { $most }
past-file = excede o limite de { $mib } MiB
past-entries = daqui em diante, a entrega excede o limite de { $most } ficheiros e pastas
past-total = daqui em diante, a entrega excede o limite de { $mib } MiB no total
past-lisp = daqui em diante, a entrega excede o limite de { $files } ficheiros Lisp ou { $mib } MiB de Lisp
content-support = uma cópia do ficheiro de apoio
content-link = uma ligação ou um ficheiro especial
content-too-large = demasiado grande para ser código Lisp
content-compiled = um ficheiro compilado
content-archive = um arquivo que não é zip, 7z, rar, tar nem tar.gz
content-script = um programa de linha de comandos
content-empty = um ficheiro vazio
content-comments = um ficheiro só com comentários
content-binary = um ficheiro que não é de texto
content-prose = texto que não é um programa em Lisp
content-pdf = um PDF
content-document = um documento de um processador de texto
content-web-page = uma página da Internet
content-media = uma imagem ou um vídeo
content-spreadsheet = uma folha de cálculo ou uma apresentação

## The text of the files, and what came of loading them.

stray-close = este ) não fecha nada
unclosed-form = esta forma nunca é fechada
unclosed-string = uma cadeia de caracteres desta forma nunca é fechada
unclosed-symbol = um |símbolo| desta forma nunca é fechado
unclosed-comment = um comentário #| desta forma nunca é fechado
does-not-compile = o ficheiro não compila
several-files = a solução tem { $count } ficheiros, em vez de um
not-ascii = { $first } não é ASCII
not-ascii-and-more =
    { $first } não é ASCII, nem mais { $more } { $more ->
        [one] carácter
       *[other] caracteres
    } depois dele
has-bom = o ficheiro está gravado em { $encoding } com BOM, e não em ASCII
forbidden = não é permitido usar { $name } neste trabalho
own-package = as funções estão num pacote próprio, e os testes da disciplina procuram-nas em CL-USER
no-header = a primeira linha não é um comentário que identifique o grupo
compiler-warning = aviso do compilador: { $message }
compiler-warning-in = aviso do compilador em { $function }: { $message }
this-form = esta forma
passed-over = ao carregar, saltou-se { $subject }: { $message }
rest-left-out = { $message }; após tantas falhas, o resto do ficheiro fica de parte
redefines = { $name } redefine uma função do próprio Lisp
prints-on-loading = carregar o ficheiro escreve "{ $text }"

## What running the cases showed, at no cost in marks.

other-truth = { $function } devolve { $value } como verdadeiro; os testes da disciplina querem T
prints = { $form } escreve "{ $text }"; os testes da disciplina não deixam escrever no ecrã
inseparable = uma destas está errada e nenhum teste diz qual, pelo que nenhuma é apontada: { $functions }
shows-elsewhere = { $function } passa nos seus casos e mantém a cotação, mas no caso { $case } faz falhar { $form }
keeps-state = { $form } acerta sozinha, mas erra depois de outras chamadas: há estado guardado entre elas
