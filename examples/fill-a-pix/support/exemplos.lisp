;;; Utilities and practice puzzles for the Fill-a-Pix project.

(defun ignore-value (x)
  (declare (ignore x))
  'ignore)

(defun conjuntos-iguais-p (a b &key (test #'equal))
  (and (subsetp a b :test test) (subsetp b a :test test) t))

;;;; Drawing

(defvar *caracter* "#" "What a black cell looks like.")

(defun desenha-linha-exterior (solucao)
  (format t "+-~A+~%" (make-string (* 2 (array-dimension solucao 1)) :initial-element #\-)))

(defun desenha-linha (linha solucao)
  (format t "| ~{~A ~}|~%"
          (loop for coluna below (array-dimension solucao 1)
                collect (if (eql (aref solucao linha coluna) 0) " " *caracter*))))

(defun desenha-fill-a-pix (solucao)
  (desenha-linha-exterior solucao)
  (dotimes (linha (array-dimension solucao 0))
    (desenha-linha linha solucao))
  (desenha-linha-exterior solucao))

;;;; Puzzles. A file named puzzles.txt, if there is one, overrides those below. For each puzzle it
;;;; has a line such as "e0 3 3" (name, rows, columns), and then the rows, with a dot for no clue.

(defun example-rows-on-file (name)
  (with-open-file (in "puzzles.txt" :if-does-not-exist nil)
    (loop with prefix = (format nil "~(~A~) " name)
          for line = (and in (read-line in nil))
          while line
          when (eql (search prefix line) 0)
            return (loop repeat (parse-integer line :start (length prefix) :junk-allowed t)
                         collect (string-right-trim '(#\Return) (read-line in))))))

(defun example-from-rows (rows)
  (make-array (list (length rows) (length (first rows)))
              :initial-contents (loop for row in rows collect (map 'list #'digit-char-p row))))

(defmacro define-example (name &rest rows)
  `(defparameter ,name (example-from-rows (or (example-rows-on-file ',name) ',rows))))

(define-example e0 "1.." "3.4" "..4")
(define-example e0_1 "3.4" "..5" "1..")
(define-example e1 "1.4.." ".6..." "..5.0" "4...." "..3..")
(define-example e1_1 "0.3.2" ".5..." "3.4.4" "....." "2.4.4")
(define-example e1_2 "0.2.." "....3" "2.6.." "...42" ".3.20")

(define-example e2
  "...3.....3" ".9...0.6.." "...64.4.7." "2....2...5" "11..3..8.5"
  "......5..6" "..2.12.8.." ".3....67.." "0.6.7....5" ".......3..")

(define-example e3
  "...0......" "2.2...1..0" "3....2.1.2" "..33.2...." "..65..2..3"
  ".7...4...." "..8..4.77." "1....1..74" "..7.313..." "0....0..3.")

(define-example e4
  "........0." "2.887.4..." "2....8...." "....56.7.3" ".0.....8.5"
  "2.......6." "...47..7.." "...6...641" "0.....6..." "..1.5..2.0")

(define-example e5
  ".101..5....65.." ".....8..6.8...1" "1..6..8.7...54."
  ".57...9...5...." ".57.9..7....5.." "5.9..9....5.64."
  "........7..7..." "......8...4..5." "6..9...88..10.."
  ".7.6..9.64...1." "5.......7...4.." "..3....5..5.52."
  ".441.02..4...3." ".............1." ".23.4..2..0.0..")

(define-example e6
  ".32.........2.." "2..3.5787..6.42" "2..1..7..754.4."
  "2.0.0...8.3254." ".3....6........" "465.4...7.2...."
  "...7...88..25.5" ".5..9.8..6...7." "..5..8.....7.6."
  "..358....7....." ".45..7..3..6.3." ".5.8.....6....."
  ".....9...87..9." "6......4...4..." "...6..3...2..3.")

(define-example e7
  ".....31.........1..." ".0.4...1.2.2..8..10." "0.....310.0.4...4..."
  ".4.6.4........3..2.." "2...3..1..00....4.2." "....1...........6..."
  ".2....1......1..965." "1.2..1..5.6........1" ".4..535.6...0.4...2."
  "4.6.7.6.7.5.01..3.1." "6.8..9.76...1..7...." "..7.......85..3..6.."
  ".6.7..4.......4....0" "....7...4..5.1..9.3." "..7.6..0............"
  "2....6....0..2.6.6.." "....8.5....2.47.7..0" "4..7.9..45.....6.2.."
  ".....64.6..5.58....." ".00.......5.4...2...")
