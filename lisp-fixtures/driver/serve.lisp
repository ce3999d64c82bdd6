;;;; Answering the grader's requests. Each runs in a forked copy of the loaded submission,
;;;; so every case starts from the same state and a crash costs only that case.

(in-package :gabarito)

(defvar *calls* '() "While tracing, the submission's functions in progress, innermost first.")

(defvar *aliases* '() "For each variable of cases that is also data to the API, a symbol to hold it.")

(defun trace-submission ()
  (dolist (name (submission-symbols))
    (when (and (fboundp name) (not (macro-function name)))
      (let ((name name) (function (fdefinition name)))
        (ignore-errors
         (setf (fdefinition name)
               (lambda (&rest arguments)
                 (let ((*calls* (cons name *calls*)))
                   (apply function arguments)))))))))

(defun describe-error (condition)
  (note-missing condition)
  (when *place*
    (reply :erred *place*))
  (when *calls*
    (reply :calls (remove-duplicates (subseq *calls* 0 (min 200 (length *calls*))) :from-end t)))
  (condition-text condition))

(defun evaluate (form)
  (let ((form (if *aliases* `(symbol-macrolet ,*aliases* ,form) form))
        #+sbcl (sb-ext:*evaluator-mode* :interpret))
    ;; A case may well call a variable LIST.
    (handler-bind ((package-error #'continue-past-lock)
                   #+sbcl (warning #'muffle-warning))
      (eval form))))

(defun answer (form terminal)
  "Evaluates FORM and replies. Returns false when the process is no longer to be trusted."
  (multiple-value-bind (kind result) (guard (lambda () (evaluate form)) #'describe-error)
    ;; This character tells the grader where the printing of one form ends.
    (write-char (code-char 30) terminal)
    (force-output terminal)
    (or (reply kind result) (reply :too-large))
    (not (eq kind :memory))))

(defun answer-all (text form-limit total-limit &key choices watch probe tracing)
  "CHOICES says which stand-ins are active. The other keys ask for more than values."
  (let ((terminal *standard-output*)
        (*package* (find-package "GABARITO-CASE"))
        (*random-state* (fixed-random-state t)))
    (handler-bind ((warning #'muffle-warning))
      (choose-stand-ins choices)
      (hide-missing)
      (cond (watch (start-watching))
            (probe (probe (relay-named probe)))
            (t (bypass-relays)))
      (when tracing
        (trace-submission)))
    (let ((last-told -1))
      (dolist (form (read-forms text *package*))
        ;; Most forms take microseconds, and setting the timer for each would double that.
        (let ((now (floor (cpu-microseconds) 1000)))
          (when (> now last-told)
            (reply :spent (* 1000 (setq last-told now)))
            (limit-cpu (1+ (max 0 (min form-limit (- total-limit now)))))))
        (unless (answer form terminal)
          (return))))
    (reply :spent (cpu-microseconds))))

(defun serve (&rest options &key (stand-ins "") names aliased &allow-other-keys)
  "Loads the submission, says which of NAMES it defines, and answers requests. A request
is a line (LENGTH FORM-LIMIT TOTAL-LIMIT . KEYS), then LENGTH characters of forms."
  (apply #'begin :allow-other-keys t options)
  (let ((requests (descriptor-stream 3 :input)))
    (handler-bind ((warning #'muffle-warning))
      (apply #'load-over-stand-ins
             (lambda () (run-or-give-up #'load-submission))
             (read-forms stand-ins :gabarito))
      (show-submission-to-cases))
    (setq *aliases* (loop for name in aliased
                          collect (list (intern name "GABARITO-CASE") (make-symbol name))))
    (reply :unclaimed (remove-if #'definedp *withheld*))
    (reply :ready (remove-if-not (lambda (name) (fboundp (intern name :cl-user))) names))
    ;; The copy reads its request, so that this heap stays still and no copy soon collects it.
    #+clisp (ext:gc)
    (flet ((answer-request ()
             (destructuring-bind (length &rest limits)
                 (read-forms (or (read-line requests nil) (end-parent)) :gabarito)
               (let ((text (make-string length)))
                 (read-sequence text requests)
                 (apply #'answer-all text limits)))))
      (loop with kept = (files-here)
            do (reply :end (call-in-child #'answer-request))
               (mapc #'c-unlink (set-difference (files-here) kept :test #'string=))))))
