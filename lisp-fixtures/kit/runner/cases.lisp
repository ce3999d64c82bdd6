;;;; Running a function's cases. A case is ((ID CLAUSE SENTENCE SECONDS) TRIAL...), a trial is
;;;; the steps for one input, and a step is (KIND FORM DETAIL).

(in-package :gabarito)

(defvar *seconds* nil "How long a step of this case may run, if there is a limit.")
(defvar *variables* '() "Those that the steps of this trial set.")
(defvar *aliases* '() "For each of them that the student's code can name too, a symbol to hold it.")

(defun variables-of (trial)
  (remove-duplicates
   (loop for (nil form) in trial
         when (headed-p form 'setf 'setq)
           append (loop for place in (rest form) by #'cddr
                        when (and (symbolp place) (not (constantp place)) (not (specialp place)))
                          collect place))))

(defun aliases-of (variables)
  (loop for variable in variables
        unless (eq (symbol-package variable) (find-package "GABARITO-CASE"))
          collect (list variable (make-symbol (symbol-name variable)))))

(defun evaluate (form)
  (let (#+sbcl (sb-ext:*evaluator-mode* :interpret))
    (eval (if *aliases* `(symbol-macrolet ,*aliases* ,form) form))))

(defun bindings-for (test)
  "The variables that TEST names, as they are now. The student's function may yet change them."
  (labels ((mentions-p (tree variable)
             (if (consp tree)
                 (or (mentions-p (car tree) variable) (mentions-p (cdr tree) variable))
                 (eq tree variable))))
    (loop for variable in *variables*
          when (mentions-p test variable)
            append (multiple-value-bind (kind copy)
                       (guard (lambda () (deep-copy (evaluate variable))))
                     (and (eq kind :value) `((,variable ',copy)))))))

(defun objection (test bindings value result)
  "NIL when VALUE passes TEST, and its share goes into RESULT. Else T, or the error that TEST met."
  (multiple-value-bind (kind verdict)
      (watch `(let ((,(intern "IT" "GABARITO-CASE") ',value) ,@bindings) ,test))
    (cond ((not (eq kind :value)) (trouble kind verdict))
          ((not verdict) t)
          (t (push (if (typep verdict '(real 0 1)) verdict 1) (result-shares result))
             nil))))

(compiled
 (defun watch (form)
   "As GUARD on FORM, and also the calls that were in progress at an error."
   (let ((calls '())
         (*deadline* (and *seconds* (+ (get-internal-run-time)
                                       (* *seconds* internal-time-units-per-second)))))
     (multiple-value-bind (kind value)
         (guard (lambda ()
                  (handler-bind ((serious-condition (lambda (condition)
                                                      (note-missing condition)
                                                      (setq calls *calls*))))
                    (evaluate form))))
       (values kind value calls)))))

(defun try-step (step result)
  "A failure, unless STEP passes."
  (destructuring-bind (wish form &optional detail) step
    (let ((bindings (and (eq wish :test) (bindings-for detail)))
          (objection nil))
      (multiple-value-bind (kind value calls) (watch form)
        (unless (if (eq kind :value)
                    (ecase wish
                      (:run t)
                      (:true value)
                      (:error nil)
                      (:value (same-p detail value))
                      (:unjudged (setf (result-unjudged result) t))
                      (:test (not (setq objection (objection detail bindings value result)))))
                    (and (eq kind :error) (eq wish :error)))
          (make-failure :step step :kind kind :actual value :objection objection
                        :calls (and (not (eq kind :value)) calls)))))))

(defun try-trial (trial result)
  (let* ((*variables* (variables-of trial))
         (*aliases* (aliases-of *variables*)))
    (setq *reached* '())
    (loop for step in trial
          for index from 0
          for failure = (try-step step result)
          when failure
            do (setf (failure-index failure) index)
               (return failure))))

(defun try-fairly (trial result)
  "Where the assignment keeps state, what earlier cases left behind must not fail TRIAL."
  (if (setting :keeps-state)
      (let ((failure (try-trial (deep-copy trial) result)))
        (cond ((or (not failure) (cut-short-p failure)) failure)
              (t (start-afresh)
                 (try-trial trial result))))
      (try-trial trial result)))

(defun run-case (part case number)
  (destructuring-bind ((id clause says seconds) &rest trials) case
    (announce (message :kit-running :case id :function (part-name part)))
    (let ((result (make-result :part part :number number :id id :clause clause :says says))
          (*seconds* seconds)
          (*package* (find-package "GABARITO-CASE"))
          (*random-state* (fixed-random-state t)))
      (loop for trial in trials
            for index from 0
            for failure = (try-fairly trial result)
            do (setf (result-reached result)
                     (union (adjoin part *reached*) (and (not failure) (result-reached result))))
            when failure
              do (setf (failure-trial failure) index
                       (result-failure result) failure)
            until failure)
      result)))

(defun run-part (part)
  "Gives PART its results, and a state that blame may yet change."
  (let ((symbols (mapcar (lambda (name) (intern name :cl-user)) (part-functions part))))
    (when (some #'fboundp symbols)
      (setf (part-results part)
            (loop for case in (kit-data (part-number part) "cases")
                  for number from 0
                  for result = (run-case part case number)
                  collect result
                  until (or *interrupted* (cut-short-p (result-failure result))))))
    (setf (part-state part)
          (cond ((and (or (notany #'fboundp symbols) (failures part)) (lost-p part)) :kit-unloaded)
                ((notany #'fboundp symbols) :kit-unwritten)
                ((and (part-results part) (not (failures part))) :kit-passing)
                ((intersection symbols *hollow*) :kit-unwritten)
                ((failures part) :kit-failing)
                (t :kit-untested)))))

(defun lost-p (part)
  (find part *problems* :key (lambda (problem) (part-named (or (problem-name problem) "")))))

(defun run-parts (parts)
  "Runs PARTS, and then those that their failures lead to."
  (dolist (part parts)
    (unless (or *interrupted* (part-state part))
      (run-part part)))
  (let* ((reached (loop for part in parts
                        append (loop for result in (failures part) append (result-reached result))))
         (further (remove-if (lambda (part) (or (part-state part) (not (member part reached))))
                             *parts*)))
    (when (and further (not *interrupted*))
      (run-parts further))))
