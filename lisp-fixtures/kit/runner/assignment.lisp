;;;; What the kit knows of the assignment, and what it finds out about each function.

(in-package :gabarito)

(defvar *assignment* '())
(defvar *parts* '() "From the most basic up.")

(defstruct part
  "A function, or a structure with its functions."
  name
  number                                ; of its files
  functions                             ; their names, in upper case
  clauses
  asked                                 ; whether this delivery marks it
  state                                 ; the id of the message that names it, once it has run
  results
  doubts)                               ; the parts that fit its failures nearly as well

(defstruct result
  "What came of a case."
  part number id clause says
  reached                               ; the parts that ran in it, or in its failing input alone
  (shares '())                          ; of the marks, for each answer that was judged
  unjudged                              ; whether it has a judge that the kit lacks
  failure)

(defstruct failure
  trial                                 ; the index of the input
  index                                 ; the index of the step
  step
  kind                                  ; as GUARD returns it
  actual
  objection                             ; of a judge: T, or the error that it met
  calls)                                ; the functions in progress, innermost first

(defun setting (key)
  (second (assoc key *assignment*)))

(defun read-assignment ()
  (setq *assignment* (kit-data "assignment")
        *parts* (loop for description in (setting :parts)
                      for number from 1
                      collect (apply #'make-part :number number description))))

(defun part-named (name)
  (find-if (lambda (part)
             (member name (cons (part-name part) (part-functions part)) :test #'string-equal))
           *parts*))

(defun parts-in (&rest states)
  (remove-if-not (lambda (part) (member (part-state part) states)) *parts*))

(defun failures (part)
  (remove-if-not #'result-failure (part-results part)))

(defun cut-short-p (failure)
  (and failure (member (failure-kind failure) '(:timeout :interrupted))))

(defun rule (clause)
  (second (assoc clause (setting :rules) :test #'string-equal)))
