import { BaseSequencer, type TestSpecification } from 'vitest/node';

const startsProgram = ({ moduleId }: TestSpecification) => moduleId.endsWith('.stack.ts');

/**
 * On a fresh clone Vitest takes a file's size for its duration. The tests that start the built program are small and
 * slow, so one of them would be left to run alone at the end.
 */
export class ProgramsFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const sorted = await super.sort(files);
    // A project's files stay together, because a worker is replaced whenever its project changes.
    const projects = sorted.map(({ project }) => project);
    return sorted.sort(
      (a, b) => projects.indexOf(a.project) - projects.indexOf(b.project) || +startsProgram(b) - +startsProgram(a),
    );
  }
}
