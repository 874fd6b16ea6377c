// Stock federation's entry. The shared libraries load between this file and the application.
void import('../../shell/src/main.tsx');
