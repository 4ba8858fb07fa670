export default [
  {
    name: "saves only the operands that pause",
    edits: [["at < last ?", "at < last && pauses(operand) ?"]],
    caughtBy: "operands before a pause are evaluated before it",
    says: "is not used until after a later pause",
  },
  {
    name: "leaves alone the operands that do not pause",
    edits: [
      [
        "(at < last ? out.hold(operand) : out.value(operand))",
        "(pauses(operand) ? out.hold(operand) : operand)",
      ],
    ],
    caughtBy: "operands before a pause are evaluated before it",
    says: "even if it has no pause itself",
  },
  {
    name: "saves an operand, and returns the original",
    edits: [["out.hold(operand) :", "out.hold(operand) && operand :"]],
    caughtBy: "operands before a pause are evaluated before it",
    says: "and not its temp",
  },
  {
    name: "saves only the operand next to a pause",
    edits: [
      [
        "(at < last ? out.hold(operand) : out.value(operand))",
        "(pauses(operands[at + 1]) ? out.hold(operand) : pauses(operand) ? out.value(operand) : operand)",
      ],
    ],
    caughtBy: "operands before a pause are evaluated before it",
    says: "only the operand next to",
  },
  {
    name: "does not save variables",
    edits: [
      [
        "(at < last ?",
        "(t.isMemberExpression(operand) && !pauses(operand) ? operand : at < last ?",
      ],
    ],
    caughtBy: "operands before a pause are evaluated before it",
    says: "a plain variable",
  },
  {
    name: "stops at the first pause",
    edits: [["findLastIndex", "findIndex"]],
    caughtBy: "the reply to one pause survives the next",
    says: "A reply is left in `sent`",
  },
  {
    name: "returns the last operand with its pause",
    edits: [[": out.value(operand))", ": operand)"]],
    caughtBy: "operands before a pause are evaluated before it",
    says: "still has a pause in it",
  },
  {
    name: "saves the last pause too",
    edits: [["at < last", "at <= last"]],
    caughtBy: "operands from the last pause on are not saved",
    says: "the last operand that pauses",
  },
  {
    name: "saves what follows the last pause",
    edits: [["at < last", "at !== last"]],
    caughtBy: "operands from the last pause on are not saved",
    says: "has no pause after it",
  },
  {
    name: "assigns a spread to a temp",
    edits: [
      [
        "out.hold(operand) :",
        "((temp) => (out.run(js`${temp} = ${out.value(operand)}`), temp))(out.temp()) :",
      ],
    ],
    caughtBy: "a callee may pause, and an argument may be a spread",
    says: "is a spread",
  },
  {
    name: "emits both branches before the test",
    edits: [
      [
        "  out.jumpUnless(node.test, otherwise);",
        "  const [yes, no] = [out.save(node.consequent), out.save(node.alternate)];\n  out.jumpUnless(node.test, otherwise);",
      ],
      ["${node.consequent}`", "${yes}`"],
      ["${node.alternate}`", "${no}`"],
    ],
    caughtBy: "?: evaluates one branch, and gives its value",
    says: "before the test is looked at",
  },
  {
    name: "falls out of one branch into the other",
    cause: "a jump is missing",
    edits: [["  out.jump(end);\n", ""]],
    caughtBy: "?: evaluates one branch, and gives its value",
    says: "no jump after the consequent",
  },
  {
    name: "saves each branch in a temp of its own",
    edits: [["out.run(js`${result} = ${node.alternate}`);", "out.save(node.alternate);"]],
    caughtBy: "?: evaluates one branch, and gives its value",
    says: "Both branches must assign",
  },
  {
    name: "builds the assignments without emitting them",
    edits: [
      [
        "out.run(js`${result} = ${node.consequent}`);",
        "js`${result} = ${out.value(node.consequent)}`;",
      ],
      [
        "out.run(js`${result} = ${node.alternate}`);",
        "js`${result} = ${out.value(node.alternate)}`;",
      ],
    ],
    caughtBy: "?: evaluates one branch, and gives its value",
    says: "nothing that you emit assigns it",
  },
  {
    name: "does not return the result",
    edits: [
      ["alternate}`);\n  out.mark(end);\n  return result;", "alternate}`);\n  out.mark(end);"],
    ],
    caughtBy: "?: evaluates one branch, and gives its value",
    says: "does not return an expression",
  },
  {
    name: "tests the left, and not its temp",
    edits: [["out.jumpUnless(result, end)", "out.jumpUnless(left, end)"]],
    caughtBy: "&& and || skip their right side, and give one of their values",
    says: "left side is evaluated twice",
  },
  {
    name: "emits the right side first",
    edits: [
      [
        "  out.run(js`${result} = ${left}`);",
        "  right = out.save(right);\n  out.run(js`${result} = ${left}`);",
      ],
    ],
    caughtBy: "&& and || skip their right side, and give one of their values",
    says: "before the left is evaluated",
  },
  {
    name: "jumps the wrong way for &&",
    edits: [["out.jumpUnless(result, end)", "out.jumpIf(result, end)"]],
    caughtBy: "&& and || skip their right side, and give one of their values",
    says: "evaluates the right side",
  },
  {
    name: "forgets that ?? goes on for undefined",
    edits: [[" && ${result} !== void 0", ""]],
    caughtBy: "?? goes on only for null and undefined",
    says: "With undefined on the left of ??",
  },
  {
    name: "gives a boolean",
    edits: [["${result} = ${left}", "${result} = !!${left}"]],
    caughtBy: "&& and || skip their right side, and give one of their values",
    says: "is a boolean",
  },
  {
    name: "drops the right side's value",
    edits: [["out.run(js`${result} = ${right}`);", "out.run(right);"]],
    caughtBy: "&& and || skip their right side, and give one of their values",
    says: "Each side must assign",
  },
  {
    name: "treats ?? as ||",
    edits: [['operator === "||" ? result', 'operator !== "&&" ? result']],
    caughtBy: "?? goes on only for null and undefined",
    says: "You treat `??` as `||`",
  },
  {
    name: "takes a plain",
    cause: "for an operator",
    edits: [["const value = operator ?", "const value = node.operator ?"]],
    caughtBy: "an assignment finds its place first, and once",
    says: "no binary operator",
  },
  {
    name: "puts the operator in a template",
    cause: "a template does not parse",
    edits: [
      ["t.binaryExpression(operator, place, node.right)", "js`${place} ${operator} ${node.right}`"],
    ],
    caughtBy: "+= reads the old value before the pause",
    says: "cannot stand for an operator",
  },
  {
    name: "does not settle the place",
    edits: [["settle(node.left, out)", "node.left"]],
    caughtBy: "an assignment finds its place first, and once",
    says: "Call `settle` before",
  },
  {
    name: "settles the place, and assigns the original",
    edits: [["js`${place} = ${out", "js`${node.left} = ${out"]],
    caughtBy: "an assignment finds its place first, and once",
    says: "and not `left` again",
  },
  {
    name: "reads the place for the result",
    edits: [
      [
        "return js`${place} = ${out.value(value)}`;",
        "out.run(js`${place} = ${out.value(value)}`);\n  return place;",
      ],
    ],
    caughtBy: "an assignment finds its place first, and once",
    says: "read the place again",
  },
  {
    name: "reads the old value for a plain =",
    edits: [["  const operator = node", "  out.save(place);\n  const operator = node"]],
    caughtBy: "an assignment finds its place first, and once",
    says: "has no use for it",
  },
  {
    name: "returns the value without assigning it",
    edits: [["js`${place} = ${out.value(value)}`", "out.value(value)"]],
    caughtBy: "an assignment finds its place first, and once",
    says: "Nothing is assigned",
  },
  {
    name: "keeps the operator, as C++ does",
    edits: [
      [
        "js`${place} = ${out.value(value)}`",
        "t.assignmentExpression(node.operator, place, out.value(node.right))",
      ],
    ],
    caughtBy: "+= reads the old value before the pause",
    says: "read after the pause",
  },
  {
    name: "swaps the operands of -=",
    edits: [
      [
        "(operator, place, node.right)",
        "(operator, ...[out.save(place), out.value(node.right)].reverse())",
      ],
    ],
    caughtBy: "+= reads the old value before the pause",
    says: "swapped",
  },
  {
    name: "ignores the operator",
    edits: [["const value = operator ?", "const value = false ?"]],
    caughtBy: "+= reads the old value before the pause",
    says: "You ignore the operator",
  },
  {
    name: "always adds",
    edits: [["t.binaryExpression(operator,", 't.binaryExpression("+",']],
    caughtBy: "+= reads the old value before the pause",
    says: "You always add",
  },
  {
    name: "works out += without assigning it",
    edits: [
      ["return js`${place} = ${out", "return operator ? out.value(value) : js`${place} = ${out"],
    ],
    caughtBy: "+= reads the old value before the pause",
    says: "never assigned",
  },
  {
    name: "reads the unsettled place",
    edits: [["(operator, place, node.right)", "(operator, node.left, node.right)"]],
    caughtBy: "+= reads the old value before the pause",
    says: "once to read it",
  },
  {
    name: "takes one character of the operator",
    edits: [["node.operator.slice(0, -1)", 'node.operator[0].replace("=", "")']],
    caughtBy: "+= reads the old value before the pause",
    says: "has become `*`",
  },
  {
    name: "does not put the arguments in order",
    edits: [
      [
        "inOrder([callee, ...(node.arguments as Expression[])], out)",
        "[out.save(callee), ...node.arguments.map((one) => (pauses(one) ? out.value(one) : one))]",
      ],
    ],
    caughtBy: "a call finds its function before it evaluates its arguments",
    says: "do not go through `inOrder`",
  },
  {
    name: "reads a function after its arguments",
    edits: [
      [
        "inOrder([callee, ...(node.arguments as Expression[])], out)",
        "[callee, ...inOrder(node.arguments, out)]",
      ],
    ],
    caughtBy: "a call finds its function before it evaluates its arguments",
    says: "The callee is read after",
  },
  {
    name: "reads a method after its arguments",
    edits: [
      [
        "inOrder([callee, ...(node.arguments as Expression[])], out)",
        "[isMethod ? callee : out.save(callee), ...inOrder(node.arguments, out)]",
      ],
    ],
    caughtBy: "a method is looked up before the arguments are evaluated",
    says: "The function needs saving too",
  },
  {
    name: "passes the frame as this",
    edits: [[".object : UNDEFINED", ".object : js`this`"]],
    caughtBy: "a call finds its function before it evaluates its arguments",
    says: "to a plain call",
  },
  {
    name: "puts the list of arguments in the template",
    edits: [["${t.arrayExpression(operands)})", "[${operands}])"]],
    caughtBy: "a call finds its function before it evaluates its arguments",
    says: "puts a list where",
  },
  {
    name: "passes the arguments one by one",
    edits: [["${t.arrayExpression(operands)}", "${operands}"]],
    caughtBy: "a call finds its function before it evaluates its arguments",
    says: "as one array",
  },
  {
    name: "evaluates the object again for this",
    edits: [["(callee as MemberExpression).object", "node.callee.object"]],
    caughtBy: "a method keeps its this",
    says: "and again for `this`",
  },
  {
    name: "loses a method's this",
    edits: [["${receiver}, ", "${UNDEFINED}, "]],
    caughtBy: "a method keeps its this",
    says: "without its object",
  },
  {
    name: "rebuilds a computed callee with a dot",
    edits: [
      ["settle(node.callee, out)", "js`${out.save(node.callee.object)}.${node.callee.property}`"],
    ],
    caughtBy: "a method keeps its this",
    says: "as if it were `o.key`",
  },
  {
    name: "calls the function's own apply",
    edits: [['${out.runtime("apply")}(${target}, ', "${target}.apply("]],
    caughtBy: "a call does not depend on the function's own apply or call",
    says: "a method of its own",
  },
  {
    name: "returns the operands in reverse",
    edits: [[": out.value(operand)));", ": out.value(operand))).reverse();"]],
    caughtBy: "operands before a pause are evaluated before it",
    says: "in reverse",
  },
  {
    name: "saves the operands from right to left",
    edits: [
      [
        "  return operands.map(",
        "  const saved = operands.slice(0, Math.max(last, 0)).reverse().map((one) => out.save(one)).reverse();\n  return operands.map(",
      ],
      ["? out.hold(operand)", "? saved[at]"],
    ],
    caughtBy: "operands before a pause are evaluated before it",
    says: "from right to left",
  },
  {
    name: "evaluates a method's object after its arguments",
    edits: [
      [
        "  const isMethod =",
        "  if (t.isMemberExpression(node.callee)) return t.callExpression(node.callee, inOrder(node.arguments, out));\n  const isMethod =",
      ],
    ],
    caughtBy: "a method keeps its this",
    says: "Save it first",
  },
];
