## The students' kit. Its runner fills in the variables, so no message can choose a plural.

kit-usage =
    Indique o ficheiro a testar, e uma função se quiser testar só essa:
      clisp tests.lisp FICHEIRO [FUNÇÃO]
kit-no-file = O ficheiro { $file } não existe, ou não pode ser aberto.
kit-no-function = Estes testes não têm nenhuma função chamada { $function }. Têm: { $message }.
kit-incomplete = O ficheiro { $file } dos testes está em falta ou danificado. Obtenha de novo a pasta completa.
kit-loading = a carregar a linha { $line } de { $file }
kit-running = a executar { $case } ({ $function })

## The list of functions.

kit-passing = passa
kit-failing = falha
kit-unwritten = por escrever
kit-unloaded = não carregou
kit-waiting = em espera
kit-untested = por testar
kit-cases-failed = casos que falham: { $count } em { $total }
kit-waits-on = precisa de { $function }
kit-unjudged = casos que só a avaliação final pode julgar: { $count } em { $total }
kit-weak = respostas válidas, que valem cerca de { $percent }% da cotação
kit-no-cases = não há aqui casos para ela

## What went wrong.

kit-at-line = { $file }, linha { $line }: { $message }
kit-more-problems = Problemas que não são mostrados: { $count }.
kit-unreadable = não é possível ler esta forma: { $message }
kit-uncompilable = esta forma não compila: { $message }
kit-form-failed = esta forma falhou ao carregar o ficheiro: { $message }
kit-memory = esgotou a pilha ou a memória; procure uma recursão que nunca termina
kit-timeout = demorou muito mais do que a avaliação final permite; procure um ciclo que nunca termina
kit-quit = chamou (quit) ou (exit)
kit-debugger = entrou no depurador, como faz (break)
kit-keyboard = pediu dados ao teclado, como faz (read)
kit-interrupted = ainda estava a executar quando premiu Ctrl-C
kit-in-doubt = O erro pode antes estar noutra função que é executada nos mesmos casos: { $function }.
kit-parting = na primeira diferença, esperava-se { $expected } e obteve-se { $actual }

## What to do next.

kit-next-line = A seguir: corrija a linha { $line } de { $file }, e volte a correr os testes.
kit-next-mend = A seguir: corrija { $function }. Para testar só essa função:
kit-next-write = A seguir: escreva { $function }. Veja { $id } em statement.md.
kit-next-again = A seguir: volte a correr os testes, pois foram interrompidos.
kit-next-others = Nada falha aqui. A seguir: corra os testes sem indicar uma função.
kit-next-nothing = Nada falha aqui. A avaliação final usa mais dados e tem limites de tempo, por isso releia statement.md e experimente casos seus.

## The files.

kit-skeleton-header =
    Grupo: indique nesta linha o grupo e os nomes dos autores.
    Substitua cada corpo pelo seu. As regras indicadas por cima encontram-se em statement.md.
kit-skeleton-structure = Defina aqui a estrutura { $name } com defstruct, de modo a ter:
kit-skeleton-body = falta escrever { $name }
kit-readme =
    # Testes de { $assignment }

    Leia o enunciado em `statement.md`, copie `skeleton.lisp` para um ficheiro seu e preencha-o.
    Depois execute:

        clisp tests.lisp projeto.lisp
        clisp tests.lisp projeto.lisp { $function }

    O primeiro comando testa todas as funções, e o segundo testa só uma. Basta ter o CLISP. Com o
    SBCL, escreva `sbcl --script` em vez de `clisp`. O seu ficheiro pode estar em qualquer pasta,
    mas mantenha juntos os ficheiros desta.

    - **passa**: a função passa todos os casos que aqui tem.
    - **falha**: é mostrada a primeira falha, com a regra e uma forma para colar no seu Lisp.
    - **em espera**: os casos usam outra função que falha ou está por escrever. Comece por essa.
    - **por escrever**: não existe, ou ainda tem o corpo do esqueleto.
    - **não carregou**: não é possível ler ou compilar a sua definição.

    As últimas linhas dizem o que fazer a seguir. Se os testes parecerem parados, o ecrã mostra o
    caso que está a ser executado. Prima Ctrl-C para o interromper e ver os resultados até aí.

    Se o CLISP parar logo com "Invalid byte", há num caminho um acento com que ele não conta. Escreva
    `clisp -E UTF-8` em vez de `clisp`.

    Passar aqui não garante a cotação completa. A avaliação final usa mais dados, tem limites de
    tempo e verifica regras que estes testes não podem verificar.
